## 读取图片

picture-unknown-format = 这不是 PNG、GIF、BMP 或 JPEG 图片。
picture-damaged = 图片已损坏：{ $cause }。
picture-cut-short = 图片不完整：文件太小，装不下它声明的尺寸。
picture-too-large = { $width }x{ $height } 像素的图片太大了。非隔行 PNG 最多 { $streamed } 百万像素，每边最多 { $side } 像素；其他图片最多 { $unpacked } 百万像素。
picture-blank = 图片是空白的，看不到墙。
picture-no-maze = 图片里没有矩形迷宫：找不到由直墙组成的网格。照片、圆形或六边形迷宫无法读取。如果墙的颜色太浅，请设置阈值（--threshold）。
picture-several = 图片里不止一个迷宫。请裁剪出想要的那个。
picture-two-entrances = 图片在 { $first } 和 { $second } 各画了一个入口。请涂掉其中一个。
picture-straightened = 已将图片旋转 { $degrees }° 摆正。
picture-pixels = 图片按 { $size } 个格子读取，每格一个像素。
picture-tiles = 图片按 { $size } 个格子读取，每格宽 { $pixels } 像素。
picture-lines = 图片按 { $cells } 个以墙相隔的单元读取，共 { $size } 个格子。
picture-dark-walls = 亮度低于 { $threshold }（最高 255）的像素视为墙（--threshold）。
picture-light-walls = 亮度不低于 { $threshold }（最高 255）的像素视为墙（--threshold）。
picture-unsure = 有 { $count } 个格子只画了一部分，第一个在 { $cell }。请对照图片检查迷宫。
picture-colour-is-floor = 彩色的线条和色块视为地面。

## 编辑器

edit-end-on-wall = 入口和出口只能放在地面上。
edit-end-on-end = 这个格子已经是入口或出口了。
edit-board-too-large = 编辑器里的米盘最多 { $most } 个格子。

## 练习纸

sheet-heading = 迷宫
sheet-answers = 答案
sheet-name = 姓名
sheet-maze = 迷宫 { $number }
sheet-entrance = 入口
sheet-exit = 出口
sheet-wall = 墙
sheet-mud = 泥地：走进一格算 { $cost } 步
sheet-moves-four = 可以向上、下、左、右走。
sheet-moves-eight = 可以向上、下、左、右走，也可以斜着走。
sheet-no-diagonals = 不能斜着走。
sheet-squeeze = 斜着走时可以从两堵墙之间挤缝。
sheet-no-corners = 斜着走时不能碰到墙角。
sheet-no-path = 没有路径。
sheet-shortest = 最短路径。
sheet-steps = 最短路径共 { $steps } 步。
sheet-cheapest = 最省力的路径代价为 { $cost }。
sheet-empty = 练习纸上至少要有一个迷宫。
sheet-too-large = { $size } 的迷宫太大，无法打印。一页每边最多 { $most } 个格子。
sheet-unsolvable = 迷宫 { $number } 没有路径，答案页已注明。
sheet-in-english = 已安装的字体都不含这种语言的文字，所以练习纸使用英文。
sheet-title-left-out = 已略去标题“{ $title }”：已安装的字体不含其中的文字，或这种文字需要连写或重排。
