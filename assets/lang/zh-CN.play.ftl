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
