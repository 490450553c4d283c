## Files

read-failed = 无法读取文件：{ $cause }
read-missing = 找不到文件 { $path }。
read-folder = { $path } 是文件夹，不是文件。
read-cannot-open = 无法打开 { $path }：{ $cause }
read-binary = 这不是文本、图片、xlsx 表格或电脑鼠迷宫文件。
read-stream-too-long = 输入超过了 { $gib } GiB，上限以内的网格不会这么大。
write-failed = 无法写入 { $path }：{ $cause }
format-text = 0/1 文本
format-hash = # 文本
format-csv = CSV
format-json = JSON
format-moving-ai = Moving AI 地图

## Symbols

read-role-wall = 墙
read-role-open = 通路
read-role-mud = 泥地
read-role-entrance = 入口
read-role-exit = 出口
read-symbol = “{ $text }”
read-symbol-blank = 空格
