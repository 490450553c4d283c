## Reading pictures

picture-unknown-format = This is not a PNG, GIF, BMP or JPEG picture.
picture-damaged = The picture is damaged: { $cause }.
picture-cut-short = The picture is cut short: the file is too small for the size that it claims.
picture-too-large = A picture of { $width }x{ $height } pixels is too large. The limits are { $streamed } million pixels and { $side } a side for a PNG that is not interlaced, and { $unpacked } million pixels for any other.
picture-blank = The picture is blank: it shows no walls.
picture-no-maze = The picture shows no rectangular maze: no grid of straight walls was found. Photos, and round or hexagonal mazes, cannot be read. If the walls are faint, set the threshold (--threshold).
picture-several = The picture shows more than one maze. Crop it to the one you want.
picture-two-entrances = The picture has an entrance painted at { $first } and another at { $second }. Paint over one of them.
picture-straightened = The picture was turned by { $degrees }° to straighten it.
picture-pixels = Read the picture as { $size } tiles of one pixel each.
picture-tiles = Read the picture as { $size } tiles, each { $pixels } pixels wide.
picture-lines = Read the picture as { $cells } cells with walls between them, which makes { $size } tiles.
picture-dark-walls = Took pixels darker than { $threshold } of 255 for walls (--threshold).
picture-light-walls = Took pixels of lightness { $threshold } of 255 and above for walls (--threshold).
picture-unsure = { $count ->
    [one] The tile at { $cell } is
   *[other] { $count } tiles, the first at { $cell }, are
} only partly drawn. Compare the maze with the picture.
picture-colour-is-floor = Took the coloured lines and patches for floor.

## The editor

edit-end-on-wall = The entrance and the exits need a floor tile.
edit-end-on-end = That tile is already the entrance or an exit.
edit-board-too-large = The editor takes rice boards of up to { $most } cells.

## Worksheets

sheet-heading = Mazes
sheet-answers = Answers
sheet-name = Name
sheet-maze = Maze { $number }
sheet-entrance = Start here
sheet-exit = Finish here
sheet-wall = Wall
sheet-mud = Mud: a step into it counts as { $cost }
sheet-moves-four = Go up, down, left or right.
sheet-moves-eight = Go up, down, left, right or diagonally.
sheet-no-diagonals = No diagonal steps.
sheet-squeeze = A diagonal step may squeeze between two walls.
sheet-no-corners = A diagonal step may not touch the corner of a wall.
sheet-no-path = There is no path.
sheet-shortest = The shortest path.
sheet-steps = The shortest path takes { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}.
sheet-cheapest = The cheapest path costs { $cost }.
sheet-empty = A worksheet needs at least one maze.
sheet-too-large = A { $size } maze is too large to print. A page holds up to { $most } tiles a side.
sheet-unsolvable = Maze { $number } has no path, and the answer page says so.
sheet-in-english = No installed font has this language's characters, so the worksheet is in English.
sheet-title-left-out = Left out the title "{ $title }": no installed font has its characters, or its script needs joining or reordering.
