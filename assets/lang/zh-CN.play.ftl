## 游玩与成绩

play-too-much-cheese = 一个迷宫最多放 { $most } 块奶酪。
play-cheese-misplaced = { $cell } 的奶酪不在空地上。
play-map-row = 地图第 { $row } 行长度不对，或含有未知符号。
play-map-entrance = 地图必须恰好有一个入口。
play-maze-textbook = 教材迷宫
play-maze-no-path = 此路不通
play-help-hints = 提示 { $count } 次
play-help-flares = 照明弹 { $count } 枚
play-help-guided = 用过点击寻路
play-help-peeked = 偷看过地图
play-help-solution = 看过答案
play-par-best = 标准步数就是最少的步数。
play-par-explorers = 标准步数是 { $count } 名探索者成绩的中位数，他们看到的和你一样多。
play-par-estimate = 迷宫太大，无法模拟探索，标准步数按每个空格子一步估算。
