## Files

read-failed = Cannot read the file: { $cause }
read-missing = There is no file { $path }.
read-folder = { $path } is a folder, not a file.
read-cannot-open = Cannot open { $path }: { $cause }
read-binary = This is not text, a picture, an xlsx sheet or a micromouse file.
read-stream-too-long = The input goes on past { $gib } GiB, which is more than any grid within the limits needs.
write-failed = Cannot write { $path }: { $cause }
format-text = 0/1 text
format-hash = # text
format-csv = CSV
format-json = JSON
format-moving-ai = Moving AI map

## Symbols

read-role-wall = wall
read-role-open = open
read-role-mud = mud
read-role-entrance = entrance
read-role-exit = exit
read-symbol = "{ $text }"
read-symbol-blank = a blank
