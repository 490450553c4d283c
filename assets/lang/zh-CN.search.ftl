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

## 小猪的表

pig-overflow = 溢出：{ $cell } 处的和超出了 64 位整数的范围。
