## 搜索

order-unreadable = “{ $text }”不是方向。请用逗号列出方向，例如 N,E,S,W 或 E,SE,S,SW,W,NW,N,NE。
order-repeats = 顺序中“{ $direction }”出现了两次。
solve-unknown = 没有名为“{ $text }”的求解算法。可选的有：{ $names }。
solve-found = 找到路径：共 { $steps } 步。
solve-unreachable = 没有路径：入口和出口被墙隔开了。
solve-entrance-is-wall = 没有路径：入口是墙。
solve-exit-is-wall = 没有路径：出口是墙。
solve-ends-are-walls = 没有路径：入口和出口都是墙。
solve-gave-up = 算法放弃了：{ $why }
solve-limit-circled = 沿墙绕了一整圈也没遇到目标。换一种算法才能判断是否有路。
solve-limit-mud = 跳点搜索要求每个格子的代价相同，而这个迷宫有泥地。请改用 A* 或 Dijkstra。
solve-limit-tiles = 洪水填充要反复给整个迷宫编号，最多只能处理 { $most } 个格子。请换一种算法。
solve-not-with-json = { $flag } 输出的是文本，不能和 --format json 一起使用。
solve-stack = 栈
solve-queue = 队列
solve-heap = 堆

## 搜索的一步

step-begin = 从 { $cell } 出发。
step-advance = { $way }面可走且没到过，{ $cell } 入栈。
step-backtrack = { $cell } 周围没有新路了，出栈并回退。
step-enqueue = { $way }面可走且没到过，{ $cell } 入队，距离为 { $steps }。
step-dequeue = 从队首取出 { $cell }，距离为 { $steps }。
step-offer = { $way }面可走且没到过，{ $cell } 入堆，键值为 { $key }。
step-improve = 这样到 { $cell } 代价更低，键值降为 { $key }。
step-jump = 向{ $way }跳 { $tiles } 格到 { $cell }，入堆，键值为 { $key }。
step-take-lowest = 从堆中取出 { $cell }：它的键值 { $key } 最小。
step-walk = 向{ $way }走到 { $cell }。
step-return = 向{ $way }走回路线上的 { $cell }，去掉绕的弯路。
step-bounce = { $way }面的通道通向到过的 { $cell }，做两次记号后折返。
step-flood = 相邻格子的数字都不更小，重新填充：{ $cell } 现在距目标 { $steps } 步。
step-scan = 查到 { $cell } 为止，没有新的死胡同。
step-dead-end = { $cell } 通不到新的地方，作为死胡同入栈。
step-fill = 填上 { $cell } 处的死胡同。
step-meet = 两边的搜索在 { $cell } 相遇：找到路径。
step-found = { $cell } 就是目标：找到路径。

## 求解算法。伪代码按行号高亮，翻译时请保持各行不变。

solver-dfs = 深度优先搜索
solver-dfs-guarantee = 只要有路径就一定能找到，但通常不是最短的。
solver-dfs-code =
    标记起点并入栈
    当栈不为空：
      若栈顶是目标：找到
      若它的下一个方向可走且没到过：
        标记该格子并入栈
      若它没有方向可试：出栈
    没有路径
solver-bfs = 广度优先搜索
solver-bfs-guarantee = 找到步数最少的路径，不考虑泥地。
solver-bfs-code =
    标记起点并入队
    当队列不为空：
      取出队首的格子
      若它是目标：找到
      对每个可走且没到过的相邻格子：
        标记并入队
    没有路径
solver-bidirectional = 双向广度优先搜索
solver-bidirectional-guarantee = 找到步数最少的路径，访问的格子往往比广度优先搜索少。不考虑泥地。
solver-bidirectional-code =
    起点和目标各入一边的队列
    当两个队列都不为空：
      取出这一边队首的格子
      对每个可走的相邻格子：
        若另一边标记过它：找到
        若没到过：标记并入队
      一层结束后：换到另一边
    没有路径
solver-dijkstra = Dijkstra
solver-dijkstra-guarantee = 找到代价最低的路径，泥地计入代价，斜走一步算 √2。
solver-dijkstra-code =
    把起点放入堆
    当堆不为空：
      取出键值最小的格子
      若它是目标：找到
      对每个可走且尚未取出的相邻格子：
        若没到过：入堆，键值 = 已走代价
        若这样走代价更低：降低它的键值
    没有路径
solver-astar = A*
solver-astar-guarantee = 和 Dijkstra 一样找到代价最低的路径，但会朝着目标搜索。
solver-astar-code =
    把起点放入堆
    当堆不为空：
      取出键值最小的格子
      若它是目标：找到
      对每个可走且尚未取出的相邻格子：
        若没到过：入堆，键值 = 代价 + 估计
        若这样走代价更低：降低它的键值
    没有路径
solver-greedy = 贪心最佳优先搜索
solver-greedy-guarantee = 只要有路径就能找到，通常很快，但可能绕远或踩进泥地。
solver-greedy-code =
    把起点放入堆
    当堆不为空：
      取出键值最小的格子
      若它是目标：找到
      对每个可走且尚未取出的相邻格子：
        若没到过：入堆，键值 = 估计
    没有路径
solver-jps = 跳点搜索
solver-jps-guarantee = 找到代价最低的路径。迷宫里有泥地时会放弃。
solver-jps-code =
    把起点放入堆
    当堆不为空：
      取出键值最小的格子
      若它是目标：找到
      朝每个有用的方向跳到可能要转弯处：
        若该格子没到过：入堆，键值 = 代价 + 估计
        若这样走代价更低：降低它的键值
    没有路径
solver-wall-follower = 沿墙走
solver-wall-follower-guarantee = 只要目标挨着所沿的那面墙就能找到路径，没有环路的迷宫都是如此；否则会放弃。
solver-wall-follower-code =
    直走，直到左手摸到墙
    重复：
      若这里是目标：找到
      若目标就在旁边：走上去
      从墙开始向右转，找到第一个开口
      若这和第一步完全相同：放弃
      从开口走过去
solver-tremaux = Trémaux 算法
solver-tremaux-guarantee = 只要有路径就能找到，每条通道最多走两次，但通常不是最短的。
solver-tremaux-code =
    站在起点
    重复：
      若这里是目标：找到
      若有通道没有记号：
        做记号并走过去
        若那个格子到过：再做一次记号并折返
      否则沿只有一个记号的通道退回
      若没有这样的通道：没有路径
solver-dead-end = 死胡同填充
solver-dead-end-guarantee = 只要有路径就能找到。它需要看到整个迷宫；没有环路时，最后只剩下路径。
solver-dead-end-code =
    对入口和出口以外的每个空格子：
      若它通不到新的地方：入栈
      当栈不为空：
        出栈一个格子并填上
        把因此成为死胡同的相邻格子入栈
    深度优先地走剩下的格子：
      到达目标：找到
    没有路径
solver-flood-fill = 电脑鼠洪水填充
solver-flood-fill-guarantee = 只要有路径就能找到。它只知道遇到过的墙，所以不一定最短。迷宫最大为 257x257 个格子。
solver-flood-fill-code =
    不考虑墙，给每个格子标上到目标的步数
    重复：
      若这里是目标：找到
      记下这个格子周围的墙
      若有相邻格子的数字更小：走过去
      否则按记下的墙重新编号
      若这个格子得不到数字：没有路径

## 小猪的表

pig-overflow = 溢出：{ $cell } 处的和超出了 64 位整数的范围。
pig-no-path = 没有路径：墙挡住了小猪去右下角的路。
pig-wall = { $cell } 是墙，没有和。
pig-cut-off = 走不到 { $cell }，所以没有和。
pig-first = f{ $cell } = { $sum }，即小猪起点上的米。
pig-only-above = f{ $cell } = { $rice } + { $above } = { $sum }，来自上方。
pig-only-left = f{ $cell } = { $rice } + { $left } = { $sum }，来自左方。
pig-both = f{ $cell } = { $rice } + { $pick }(上 { $above }, 左 { $left }) = { $sum }
pig-trace-above = { $cell } 的和来自上方，向上回溯。
pig-trace-left = { $cell } 的和来自左方，向左回溯。
pig-trace-tie = { $cell } 的上方和左方相等，相等时向上。
pig-trace-done = 回到左上角：最优路径已完整。
pig-greedy = 贪心的小猪吃到 { $total }。
pig-greedy-stuck = 贪心的小猪困在了 { $cell }。
pig-code =
    逐行处理每个格子：
      f = 米 + { $pick }(上方的 f, 左方的 f)
      墙和走不到的格子没有 f
    若右下角没有 f：没有路径
    从右下角回到左上角：
      走向上方和左方中较优的一个

## 预测

predict-search = 搜索现在在 { $cell }。下一步是什么？
predict-sum = f{ $cell } 是多少？
predict-trace = 从 { $cell } 往哪里回溯？
predict-pop = { $cell } 出栈
predict-take = 取出 { $cell }
predict-number = { $number }
predict-up = 向上
predict-left = 向左
predict-hit = 答对了。{ $answer }
predict-miss = 不对。{ $why }{ $answer }
predict-wall = { $way }面是墙。
predict-corner = 往{ $way }走会切过墙角。
predict-visited = { $cell } 已经到过了。
predict-no-use = { $way }面可走，但这个算法现在用不着它。
predict-later = { $way }面可走，但还没轮到它。
predict-not-done = { $cell } 还有方向可以试。
predict-queue = 队列先取出等得最久的格子。
predict-heap = 堆先取出键值最小的；键值相同时，先取离目标近的，再取先放入的。
predict-worse = 这是取了上方和左方中较差的一个。
predict-forgot-rice = 这漏掉了这个格子自己的米。
predict-both = 小猪要么从上方来，要么从左方来，不能两边都算。
predict-only-rice = 这只是这个格子的米，没算来路。
predict-tie = 那条路一样好，但相等时要按规则选。

## 检查答案

check-right = 正确：{ $why }
check-wrong = 错误：{ $why }
check-legal = 路径合法，共 { $steps } 步。
check-shortest = 这是最短路径。
check-not-shortest = 这不是最短路径，最短的是 { $steps } 步。
check-dfs-either = 从任一端做深度优先搜索，得到的都是这条路径。
check-dfs-entrance = 这正是从入口做深度优先搜索得到的路径。
check-dfs-exit = 这正是从出口做深度优先搜索得到的路径。
check-dfs-not = 从任一端做深度优先搜索，得到的都不是这条路径。
check-cost = 它的代价是 { $cost }，最低代价是 { $lowest }。
check-loops = 它不止一次经过 { $cell }。
check-none-exists = 这个迷宫没有路径。
check-no-path-right = 确实没有路径。
check-no-path-wrong = 其实有路径，最短的是 { $steps } 步。
check-start = 路径从 { $cell } 开始，而入口在 { $entrance }。
check-start-is-wall = 入口 { $cell } 是墙。
check-end = 路径停在 { $cell }，那里不是出口。
check-step = 第 { $step } 步从 { $from } 到 { $to }，{ $why }。
check-why-outside = 走出了边界
check-why-jump = 这两个格子并不相邻
check-why-wall = 撞到了墙
check-why-diagonal = 是斜着走的，而移动规则 4 不允许
check-why-corner = 切过了墙角，而移动规则 8-strict 不允许
check-why-pig = 而小猪只能向右或向下走
check-marked-wall = { $cell } 有标记，但它是墙。
check-unmarked-entrance = 入口 { $cell } 没有标记。
check-marks-break-off = 标记在 { $cell } 断了，没有连到出口。
check-stray-mark = { $cell } 有标记，但没有一条路径能同时经过它和其余标记。是不是死胡同的标记没有清除？
check-marks-tangled = 标记挨得太密，无法判断是否连成一条路径。请改用坐标给出路径。
check-unreadable = 没有找到答案。请给出坐标、方向、用 8 标出路径的迷宫，或“没有路径”。
check-both = 答案既给出了路径，又说没有路径。请只保留一个。
check-grid-size = 答案中的网格是 { $size }，而迷宫是 { $maze }。
check-pig-unreadable = 没有找到答案。请给出总数、完整的表、路径，或“没有路径”。
check-two-totals = { $one } 和 { $other } 都可能是总数。请只保留一个。
check-total-right = 最优总数是 { $total }。
check-total-wrong = 最优总数是 { $best }，不是 { $total }。
check-total-without-path = 墙挡住了所有路径，所以没有总数。
check-table-right = 表中每个和都对。
check-table-wrong = 表中 { $cell } 是 { $given }，但 { $sum }
check-pig-has-path = 其实有路径，最优总数是 { $total }。
check-pig-best = 这是最优路径，总数为 { $total }。
check-pig-legal = 路径合法，但不是最优的：它的总数是 { $total }，最优是 { $best }。
check-rice-misfit = 第 { $place } 个数 { $rice } 不在小猪下一步能到的格子上。
check-note-from-zero = 坐标按从 0 开始理解；结论中的坐标从 1 开始。
check-note-ring = 坐标按把外圈的墙算作第 1 行、第 1 列理解；结论中不算外圈。
check-note-column-first = 坐标按“列,行”理解；结论中是“行,列”。
check-note-backwards = 路径按从出口到入口理解。
check-note-heading = 第 { $line } 行被当作标题，不算路径的一部分。
check-note-doubled = 连续写了两次的格子只算一次。
check-note-stray-direction = 第 { $line } 行写的是“{ $way }”，与坐标的走向不符。只检查了坐标。
check-note-paired = 写在一起的两个方向被当作斜走一步。
check-note-split = 每个字母各算一步。
check-note-skipped = 第 { $line } 行除方向外还有别的内容，已略过。
check-note-mark = { $symbol } 被当作路径的标记。
check-note-last-grid = 有多个带标记的网格，检查的是从第 { $line } 行开始的最后一个。
check-note-grid-differs = 网格中标记的格子与列出的不一致。只检查了列出的路径。
check-note-echo = 答案中原样抄写的棋盘已略过。
check-note-rice = 这串数字被当作沿途各格的米。
check-too-large = 答案超过了 { $mib } MiB。
check-stdin-twice = 只能有一个文件是 -（标准输入）。
check-maybe-rice = { $why }如果这是小猪的棋盘，请加上 --rice。
