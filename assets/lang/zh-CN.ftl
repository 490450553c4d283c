## The language

language-name = 简体中文
language-name-in-english = Chinese
font-missing = 系统缺少中文字体，游戏将使用英文。请安装 Noto Sans CJK SC（Debian 和 Ubuntu：sudo apt install fonts-noto-cjk）后重新启动。

## Starting and failing

start-no-display = 找不到可以打开窗口的显示器。请在桌面环境中运行，或使用 labyrat solve 等不需要显示器的子命令。
start-no-graphics = 找不到可用的显卡驱动。请更新显卡驱动；在 Linux 上请安装 mesa-vulkan-drivers 等 Vulkan 驱动。
start-no-library = 无法读取键盘，请安装 libxkbcommon-x11。（{ $cause }）
start-graphics-failed = 显卡驱动出错，游戏只能退出。进度已保存。
start-no-game = 此版本未启用“game”特性，没有窗口。子命令仍可使用，参见 labyrat --help。
crash-reported = 游戏因程序错误而退出。进度已保存。错误报告位于 { $path }
crash-unreported = 游戏因程序错误而退出。进度已保存。错误报告无法写入文件，内容如下：{ $report }

## Commands

do-auto = 手动或自动
do-blind = 盲走
do-blind-kind = 提灯或黑暗
do-rice = 吃米
do-confirm = 结束尝试、继续
do-back = 返回
do-new = 新迷宫
do-retry = 重来
do-undo = 撤销
do-redo = 重做
do-hint = 提示
do-flare = 照明弹
do-solution = 显示答案
do-corridors = 一键跑到下个路口
do-pause = 播放或暂停
do-reverse = 倒放
do-step-forward = 单步
do-step-back = 后退一步
do-next-backtrack = 到下一次回溯
do-to-start = 回到开头
do-to-end = 跳到结尾
do-slower = 减速
do-faster = 加速
do-from-exit = 从出口开始搜索
do-lab = 查看内部
do-predict = 考考我
do-copy-steps = 复制步骤
do-copy-grid = 复制网格
do-levels = 关卡
do-daily = 每日迷宫
do-design = 尺寸与种子…
do-share = 分享码…
do-menu = 菜单
do-open = 打开…
do-paste = 粘贴迷宫
do-save = 另存为…
do-reload = 重新载入文件
do-reread = 换种方式读取…
do-worksheet = 练习纸（PDF）…
do-gif = 动画（GIF）…
do-trace = 轨迹（JSON Lines）…
do-edit = 编辑器
do-race = 算法竞速
do-build = 观看迷宫生成
do-check = 检查我的答案…
do-tool-wall = 墙
do-tool-floor = 通路
do-tool-mud = 泥地
do-tool-entrance = 入口
do-tool-exit = 出口
do-tool-more-exits = 增删出口
do-zoom-in = 放大
do-zoom-out = 缩小
do-fit = 显示全图
do-panel = 收起或展开面板
do-fullscreen = 全屏
do-settings = 设置…
do-help = 帮助与按键
do-quit = 退出

## Playing

bar-walk = 手动
bar-watch = 自动
cancel = 取消
close = 关闭
rule = 移动规则
rule-8 = 八方向，可挤缝
rule-8-strict = 八方向，不可切角
rule-4 = 四方向
size-rows = 行数
size-columns = 列数
figure-moves = 步数
figure-par = 标准步数
figure-best = 最佳
figure-time = 用时
figure-steps = 步数
figure-cost = 代价
figure-visited = 已访问
figure-rice = 已吃的米
figure-greedy = 贪心的猪
about-size = { $size } 格
about-seed = { $size } 格，种子 { $seed }
about-level = 第 { $chapter }-{ $number } 关 · { $title }
about-daily = { $day } · 连续 { $streak } 天
about-measures = 最佳路线上有 { $decisions } 个岔路口，死路最深 { $depth } 步。
about-shared = 分享的迷宫
about-rice = 小猪吃米
about-yours = 你的迷宫
about-changed = 文件已更改：重新载入
about-notes = 说明（{ $count }）
walk-goal = 把老鼠带到小旗处。
walk-other-keys = 也可以用方向键、小键盘或鼠标。
walk-open = 打开你的迷宫…
walk-cheese = 剩余奶酪：{ $left }
walk-flares = 照明弹（剩 { $left } 枚）
walk-give-up = 我认为无路可走
sight-lantern = 点亮提灯
sight-dark = 熄灭提灯
result-found = 找到路径
result-not-found = 未找到路径
result-gave-up = 已放弃
result-stars = 三星中得 { $stars } 星
result-was-none = 这个迷宫确实没有路径。
result-was-one = 其实有路，共 { $steps } 步。
result-record = 新纪录！
result-for-three = 不超过 { $moves } 步可得三星。
result-rival = 幽灵用了 { $moves } 步，用时 { $time }。
result-legend = 实线是你的路线，点线是最佳路线。
result-next-level = 下一关
result-watch = 观看求解
result-resume = 继续尝试
result-share = 发给朋友
ask-title = 确定吗？
ask-solution = 这会显示路线，本次尝试最多只能得一星。
ask-peek = 这会显示整张地图，本次尝试最多只能得一星。
ask-show = 显示
ask-abandon = 你已经走了 { $moves } 步，这会结束本次尝试。
ask-draft = 编辑器里有尚未保存的作品。
ask-draft-resume = 继续编辑我的作品
ask-draft-drop = 丢弃它，编辑当前棋盘
problem-title = 请注意
problem-in-file =
    { $why }
    没有打开 { $name }。
task-generating = 正在生成…
task-reading = 正在读取…
task-solving = 正在求解…
task-writing = 正在写入…
toast-copied = 已复制。
toast-saved = 已保存 { $name }。
toast-draft = 未保存的作品还在，按 { $key } 继续编辑。
toast-cheese-first = 吃完所有奶酪，出口才会打开。
toast-no-diagonals = 这个迷宫不能斜着走。
toast-no-known-way = 老鼠不知道怎么去那里，或者距离太远。
toast-no-way = 从这里无法到达出口。
toast-pig-stuck = 被墙堵住了。请撤销，换条路走。
toast-pig-ways = 小猪只能向右或向下走。
toast-no-file = 当前棋盘不是从文件打开的。
toast-empty-clipboard = 剪贴板里没有文本。
toast-too-large-to-copy = 内容太大，无法复制。请连同答案一起另存为文件。

## Watching

watch-solver = 算法
watch-no-cheese = 搜索只找出口，不管奶酪。
watch-again = 再来
watch-exit = 出口
watch-list-cut = 列表只显示前 { $shown } 格。
transport-play = 播放
transport-pause = 暂停
transport-step = 单步
transport-back = 后退
transport-rewind = 倒放
transport-backtrack = 下一次回溯
transport-end = 结尾
transport-timeline = 时间线
transport-position = 第 { $step } 步，共 { $steps } 步
speed-steps = 每秒 { $steps } 步
speed-instant = 瞬间
lab-not-begun = 还没有开始，先走一步吧。
lab-pushes = 放入
lab-pops = 取出
lab-depth = 深度
lab-as-calls = 显示为递归调用
lab-all-tried = 都已试过
lab-next = 下一个：{ $direction }
lab-resumes = 返回后试{ $direction }
lab-distance = 距离 { $steps }
lab-priority = 优先级 { $priority }
lab-order = 方向顺序
lab-own-order = 或自行输入：N,E,S,W
lab-click-help = 点击格子，跳到首次到达它的那一步。
lab-table-help = 小数字是该格的米，大数字是走到该格的最优总和。点击格子可跳到对应的一步。
probe-wall = 墙
probe-visited = 已访问
probe-taken = 选中
probe-untried = 未尝试
quiz-next = 下一题（{ $asked } 题对 { $right } 题）
quiz-over = 没有更多题目了。{ $asked } 题中答对 { $right } 题。
race-about = 选择二至四种算法，它们会同步前进。
race-enter = 亲自参赛
race-your-start = 你迈出第一步，比赛就开始。
race-you = 你
race-again = 重新开始
race-leave = 离开比赛
race-steps = 搜索步数
race-length = 路径长度
race-memory = 峰值内存
race-bytes = { $bytes } 字节
race-no-path = 无路径
race-too-large = 竞速的迷宫最多 { $most } 格。
build-play = 玩这个迷宫
build-again = 再生成一个
build-another = 其他生成算法…
check-title = 检查我的答案
check-about = 请粘贴你的程序对当前棋盘的输出：坐标、方向、用 8 标记的网格、“no path”，或小猪的总和、表格、路径。
check-now = 检查
check-file = 从文件读取…
review-right = 正确
review-wrong = 不正确
review-another = 检查另一份…
review-leave = 返回棋盘

## The pig

pig-aim-most = 向右或向下走到小旗处，一路上尽量多吃米。
pig-aim-least = 向右或向下走到小旗处，一路上尽量少吃米。
pig-goal = 目标
pig-most = 吃得最多
pig-least = 吃得最少
pig-new = 新棋盘
pig-perfect = 最佳一餐！
pig-arrived = 找到路径
pig-best = 最优总和是 { $total }。
pig-best-unknown = 最优总和未知。
pig-no-way = 墙挡住了所有的路。
pig-legend = 带框的格子是最佳路线。
table-rule-most = f(r,c) = 米(r,c) + max(上, 左)
table-rule-least = f(r,c) = 米(r,c) + min(上, 左)
table-legend = 实心格是最佳路线，带框的是贪心路线。
table-ties = 并列最优的路径数：{ $ties }
table-calls = 朴素递归要调用 { $calls } 次，填表只需 { $cells } 格。
table-copy = 复制表格

## The editor and files

editor-title = 编辑器
editor-title-unsaved = 编辑器（未保存）
editor-solvable = 有解。最佳路径共 { $steps } 步。
editor-blocked = 无解。老鼠只能到达着色的格子。拆掉打叉的 { $walls } 面墙即可打通。
editor-help = 拖动绘制，右键拖动擦除。拖动老鼠或小旗可移动它们。按住 Shift 拖动可平移。键盘：方向键和 { $key }。
editor-help-rice = 点击格子或用方向键选中它，然后输入数字。按 # 可设为墙。
editor-too-many-digits = 这个数超出了 64 位的范围。
editor-resize = 调整大小
editor-clear = 清空
editor-test = 试玩
editor-return = 返回编辑器
import-title = 如何读取此文件？
import-ready = 已就绪。棋盘显示的就是打开后的样子。
import-settle = 请用下面的选项或点击棋盘来确定。
import-open = 打开
import-symbols = 符号
import-unknown = 请选择…
import-ends = 点击棋盘放置
import-threshold = 比此值暗的是墙
import-which = 哪一个网格？
import-part = { $size }，从第 { $line } 行开始
import-joined = 全部合为一个
import-header = 第一行是表头
import-single-width = 一个字符就是一格
import-reset = 撤销我的选择
import-as-rice = 这是吃米棋盘
save-title = 保存
save-format = 格式
save-solution = 包含答案
save-where = 选择保存位置…
worksheet-title = 练习纸
worksheet-about = 先是当前迷宫，然后是同样大小的随机迷宫，最后是答案页。
worksheet-count = 迷宫数量
worksheet-paper = 纸张
share-title = 分享码
share-about = 这个分享码可以在任何电脑上还原迷宫及其规则。
share-copy = 复制分享码
share-copy-run = 连同我的成绩复制
share-received = 收到了分享码？
share-mazes-only = 吃米棋盘没有分享码，请另存为文件。
picker-open-title = 打开文件
picker-overwrite = 替换
picker-overwrite-question = 已存在。要替换吗？
picker-reload = 刷新
picker-working-folder = 转到工作目录
picker-hidden = 显示隐藏文件
picker-system = 显示系统文件
picker-pinned = 已固定
picker-places = 位置
picker-devices = 磁盘
picker-removable = 可移动磁盘
picker-home = 主目录
picker-desktop = 桌面
picker-documents = 文档
picker-downloads = 下载
picker-audio = 音乐
picker-pictures = 图片
picker-videos = 视频
picker-pin = 固定
picker-unpin = 取消固定
picker-rename = 重命名
picker-selected = 文件：
picker-name = 文件名：
picker-no-name = 名称不能为空。
picker-name-taken = 该名称已被占用。

## Menus

menu-play = 游玩
menu-game = 游戏
menu-files = 文件
menu-recent = 最近打开
menu-learn = 学习
menu-teach = 教学材料
levels-stars = 已得 { $stars } 星，共 { $most } 星
levels-quick = 快速游戏
levels-streak = 连续 { $days } 天
design-title = 新迷宫
design-generator = 生成算法
design-size = 尺寸
design-seed = 种子
design-shuffle = 换一个
design-walls = 墙的比例
design-braid = 环路
design-mud = 泥地
design-no-path = 可能没有路径
design-rice-too-large = 随机吃米棋盘最多 { $most } 格。
design-play = 开始
design-watch = 观看生成
design-built-in = 内置
design-textbook-rice = 教科书棋盘
settings-title = 设置
settings-language = 语言
settings-system-language = 跟随系统
settings-theme = 主题
settings-scale = 界面缩放
settings-volume = 音量
settings-timer = 显示计时
settings-ghost = 与我最佳成绩的幽灵比赛
settings-reduced-motion = 减少动画
settings-keys = 更改按键…
theme-dark = 深色
theme-light = 浅色
theme-high-contrast = 高对比度
theme-colour-blind = 色盲友好
help-how = 用尽量少的步数把老鼠带到小旗处。它能朝八个方向走，细带表示可以从两面墙之间挤过去。走进泥地算五步。
help-pointer = 同时按两个方向键可以斜走。点击格子走过去，滚轮缩放，拖动或 Shift+方向键平移。把文件拖进窗口即可打开。Tab 键可选中任何控件。
help-rebind = 选择一条命令即可更改它的按键
help-press-key = 请按下新按键，或按 Esc 保持不变。方向键和 Tab 不能更改。
help-restore = 恢复默认按键

## 闯关

level-chapter-1 = 抄近路
level-chapter-2 = 泥地
level-chapter-3 = 提灯与黑暗
level-chapter-4 = 小猪
level-chapter-5 = 奶酪

level-slant-title = 斜着走
level-slant-idea = 斜走一格，也只算一步。
level-breathe-in-title = 吸口气
level-breathe-in-idea = 这堵墙只是角挨着角。
level-loose-joints-title = 松动的接缝
level-loose-joints-idea = 每堵墙都有一处接缝没封严。
level-chessboard-title = 棋盘
level-chessboard-idea = 没有一步能直走，那就步步斜行。
level-back-door-title = 后门
level-back-door-idea = 出口就在眼前，不妨回头看看。
level-two-doors-title = 两扇门
level-two-doors-idea = 哪个出口都行，可近的未必先到。
level-puddle-title = 水洼
level-puddle-idea = 踩进泥地，一步算五步。
level-wet-feet-title = 湿一次脚
level-wet-feet-idea = 想不沾泥，也有代价。
level-ford-title = 浅滩
level-ford-idea = 再宽的河也有窄处。
level-brook-title = 三条小溪
level-brook-idea = 墙缝能挤，泥缝也能跨。
level-stepping-stones-title = 踏脚石
level-stepping-stones-idea = 只有一串石头通到对岸。
level-tolls-title = 四道关卡
level-tolls-idea = 蹚过去还是绕过去？每一处都得重新算。
level-so-near-title = 咫尺之遥
level-so-near-idea = 出口闻得到，路还得靠提灯去找。
level-chinks-title = 一线光
level-chinks-idea = 光透得过去，你就挤得过去。
level-island-title = 孤岛
level-island-idea = 这里不能斜走；一直扶着墙，只会回到原地。
level-whiskers-title = 胡须
level-whiskers-idea = 撞墙不算步数。只能直走，摸出其中的节奏。
level-mirror-title = 镜中路
level-mirror-idea = 只能直走。好好记住前一半。
level-one-flare-title = 一枚照明弹
level-one-flare-idea = 又能斜走了。把光留到要紧的时候。
level-small-bite-title = 先吃小口
level-small-bite-idea = 只能向右或向下。这一口大，未必吃得多。
level-heap-title = 大米堆
level-heap-idea = 一口五十！还有比这更多的吗？
level-thistles-title = 荆棘
level-thistles-idea = 有的田，挨几下扎也值得进。
level-pen-title = 猪圈
level-pen-idea = 诱饵可以吃，但要及时抽身。
level-lean-year-title = 荒年
level-lean-year-idea = 步步都要吃亏，就看亏在哪里。
level-three-gates-title = 三道门
level-three-gates-idea = 最好的开头，接不上最好的结尾。
level-not-yet-title = 先别走
level-not-yet-idea = 吃完所有奶酪，出口才会打开。
level-far-one-first-title = 留到后面
level-far-one-first-idea = 有的奶酪，回来时顺路就能吃。
level-round-trip-title = 绕一圈
level-round-trip-idea = 最近的那块，未必是下一块。
level-larder-title = 储藏室
level-larder-idea = 九个房间，几处泥门，先想好整条路线。
level-last-door-title = 最后一扇门
level-last-door-idea = 先定好从哪里出去，再倒着安排。
level-by-nose-title = 循味而行
level-by-nose-idea = 知道奶酪在哪里，却不知道门在哪里。
level-feast-title = 盛宴
level-feast-idea = 墙、缝、泥地，还有五块奶酪。你都学会了。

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
play-difficulty-easy = 简单
play-difficulty-medium = 中等
play-difficulty-hard = 困难
play-difficulty-fiendish = 极难
play-code-mistyped = 这不是有效的分享码。请检查是否输错或漏掉了字符。
play-code-newer = 这个分享码来自更新版本的 Labyrat，请升级后再打开。
play-code-maze-too-large = 迷宫太大，放不进分享码。请保存后发送文件。
play-code-run-too-long = 这一局太长，放不进分享码。请只分享迷宫。

## 存档

store-no-home = 找不到主文件夹，因此不会保存任何内容。请把 LABYRAT_HOME 设为一个文件夹。
store-newer = { $path } 来自更新版本的 Labyrat。文件保持原样，本版本不会写入它。
store-damaged = { $path } 已损坏，Labyrat 将重新开始记录。原文件保留为 { $kept }。
store-damaged-in-place = { $path } 已损坏，且无法另存（{ $cause }）。文件保持原样。
store-unreadable = 无法读取 { $path }（{ $cause }）。文件保持原样。
store-not-saved = 无法开始保存：{ $cause }。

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

## 生成算法

generator-scatter = 随机撒墙
generator-scatter-about = 随机撒下墙，再堵住近路。
generator-backtracker = 递归回溯
generator-backtracker-about = 一直向前挖，无路可挖就退回：通道又长又曲折。
generator-prim = Prim 算法
generator-prim-about = 每次从边缘随机选一格向外生长：短的死胡同很多。
generator-kruskal = Kruskal 算法
generator-kruskal-about = 按随机顺序拆墙，会形成环路的墙则保留。
generator-wilson = Wilson 算法
generator-wilson-about = 不断加入擦去环路的随机游走，每种迷宫出现的概率相同。
generator-aldous-broder = Aldous-Broder 算法
generator-aldous-broder-about = 随机游走，直到走遍每一格。虽然慢，但每种迷宫出现的概率相同。
generator-eller = Eller 算法
generator-eller-about = 逐行生成，只需记住当前这一行。
generator-hunt-and-kill = 猎杀算法
generator-hunt-and-kill-about = 一直向前挖，无路可挖就另找一个新格子：死胡同较少。
generator-growing-tree = 生长树
generator-growing-tree-about = 从最新的格子接着挖，偶尔改从较早的格子挖。
generator-recursive-division = 递归分割
generator-recursive-division-about = 用留有一个缺口的墙把每个房间一分为二：墙又长又直。
generator-sidewinder = 响尾蛇算法
generator-sidewinder-about = 把每行分成若干段，每段向北开一个口。最上面一行是通的。
generator-binary-tree = 二叉树
generator-binary-tree-about = 每一格向北或向东打通。有两条边是通的。
generator-caves = 洞穴
generator-caves-about = 把随机的岩石打磨成洞穴。
generator-rooms = 房间与走廊
generator-rooms-about = 挖出房间，再用走廊把它们连起来。

generate-unknown = 没有名为“{ $name }”的生成算法。可用的有：{ $names }。
generate-percent = { $percent } 不是有效的百分比。密度、环路和泥地的取值范围是 0 到 100。
generate-resized = 边长为 2 格时，两条通道之间放不下墙，因此迷宫改为 { $size }。
generate-walk-too-long = { $generator }依靠随机游走，边长超过 { $side } 格会耗时过久。请缩短迷宫，或换一种生成算法。
generate-too-large-to-watch = 只能观看不超过 { $tiles } 个格子的迷宫的生成过程。

## 测试场景

router-unsuited = 快速求解器要求移动规则为 8-strict，且地图上没有泥地。
scenario-empty = 这个文件里没有查询。场景文件每行一条查询：分组、地图、宽、高、起点 x、起点 y、终点 x、终点 y、代价。
scenario-fields = 第 { $line } 行不是查询。一条查询有九个字段：分组、地图、宽、高、起点 x、起点 y、终点 x、终点 y、代价。
scenario-number = 第 { $line } 行：“{ $text }”不是有效的 { $field }。
scenario-outside = 第 { $line } 行：x { $x }、y { $y } 在地图之外，地图宽 { $width }、高 { $height }。
scenario-map-missing = 第 { $line } 行指定的地图 { $map } 既不在该路径，也不在场景文件旁边。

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

## Finding the grid

read-empty = 文件是空的。
read-no-grid = 文件中没有找到网格。
read-changed = 文件在读取过程中发生了变化。
read-encoding = 按 { $name } 编码读取文本。
read-line-too-long = 第 { $line } 行过长，超出了一行格子的上限。
read-too-many-lines = 文件的行数太多，上限是 { $rows } 行。
read-too-many-symbols = 到第 { $line } 行已出现超过 { $most } 种符号，这不是迷宫。数字棋盘请用 `labyrat rice` 读取。
read-unclosed = 文件在第 { $line } 行结束，但还有括号没有闭合，文件可能不完整。
read-uneven = 各行长度不一：第 { $line } 行有 { $found } 个格子，应为 { $expected } 个。
read-size-mismatch = 文件头给出的大小是 { $claimed }，但网格是 { $found }。若要按网格原样读取，请用 --no-header。
read-map-mismatch = 文件头给出的大小是 { $claimed }，但地图是 { $found }。
read-newer-version = 文件使用第 { $version } 版 Labyrat 格式，需要更新的 Labyrat 才能读取。
read-size-line = 第 { $line } 行被当作网格大小（--no-header 可忽略它）。
read-first-line-size = 第 { $line } 行既可能是大小，也可能是一行数据。已当作大小；--no-header 可将它当作数据。
read-first-line-data = 第 { $line } 行既可能是大小，也可能是一行数据。已当作数据；--header 可将它当作大小。
read-skipped = 从第 { $line } 行起共有 { $count } 行不属于网格。
read-skipped-rest = 已跳过第 { $line } 行及其后的文字。
read-joined = 已跳过各行之间的空行或注释。
read-repeated = 同一网格在文件中出现了不止一次。
read-several = 文件中有 { $count } 个不同的网格，分别从第 { $lines } 行开始。请用 --part 选择一个，例如 --part 1。
read-several-or-one = 文件中有 { $count } 个不同的网格，分别从第 { $lines } 行开始。请用 --part 选择一个（例如 --part 1），或用 --part all 把它们连成一个。
read-no-such-part = --part 指定的网格不存在：文件中只有 { $count } 个。
read-wrapped = 已按文件头给出的 { $size } 把这一长行分成多行。
read-padded = 较短的行被认为去掉了行尾空格，已用通路补齐。
read-empty-columns = 已跳过左侧 { $count } 个空列。
read-row-labels = 第一列被当作行标题。
read-doubled = 两个字符被当作一个格子（--single-width 可按单个字符读取）。
read-old-excel = 这是旧版或带密码的 Office 文件，请另存为 xlsx 或 CSV。
read-xlsx-damaged = 这是 zip 文件，但不是可读取的 xlsx 工作簿：{ $cause }
read-xlsx-disordered = 工作簿已损坏：单元格顺序错乱。
read-xlsx-too-large = 工作簿的内容超过了 { $mib } MiB，请把网格另存为 CSV。

## Thin walls

read-thin = { $cells } 个薄墙单元被读成 { $size } 个格子，所以走一个单元算两步。
read-crooked = 图形没有对齐：第 { $row } 行第 { $column } 列的墙夹在两根立柱之间。
read-drawing-lacks-line = 图形中各排立柱的间距不一致，可能缺了一行。
read-micromouse = 已当作电脑鼠迷宫：从左下角的单元走到中央的四个单元（--start、--goal）。
read-num-line = 第 { $line } 行不是 .num 文件的单元：应为 x、y，以及四面墙各一个 0 或 1。
read-num-incomplete = 文件没有把 { $cells } 个单元各列出恰好一次。
read-num-too-long = .num 文件最多只能列出 { $most } 个单元。
read-one-sided = 有 { $count } 面墙只在一侧列出，已当作存在。

## Meanings and ends

read-list = { $first }、{ $second }
read-took-wall = { $symbols }被当作墙（--wall）。
read-took-open = { $symbols }被当作通路。
read-took-mud = { $symbols }被当作泥地。
read-took-entrance = { $symbols }被当作入口（--start）。
read-took-exit = { $symbols }被当作出口（--goal）。
read-wall-absent = 没有任何格子是墙：网格中没有“{ $wall }”。
read-unexplained = 无法确定{ $symbols }的含义（见第 { $line } 行）。请用 --wall 指明墙的符号，必要时用 --start 和 --goal 指明出入口。
read-lone-symbol = { $symbol }只在第 { $line } 行出现一次，没有与之配对的标记。如果它是一端，请用 --start 或 --goal 给出另一端；否则请用 --wall 指明墙的符号，并给出两端。
read-no-exit-mark = 文件给出了入口 { $cell }，却没有出口。请用 --goal 指定。
read-no-entrance-mark = 文件给出了出口 { $cell }，却没有入口。请用 --start 指定。
read-many-entrances = 有多个格子被标为入口，请用 --start 选择一个。
read-many-exits = 被标为出口的格子超过了 { $most } 个，请用 --goal 指定出口。
read-ends-are-walls = 两端 { $start } 和 { $exit } 都是墙。文件可能用 1 表示通路：请用 --wall 指明墙的符号（例如 --wall 0），或用 --start 和 --goal 给出两端。
read-border-dropped = 最外一圈全是墙，已作为边框去掉，坐标按剩下的部分计算。
read-ring-open = 最外一圈除两个格子外都是通路，墙和通路可能弄反了（--wall）。
read-ends-corners = 没有标出出入口，所以取左上角和右下角的格子（--start、--goal）。
read-ends-inner-corners = 没有标出出入口，所以取边框内左上角和右下角的格子（--start、--goal）。
read-ends-gaps = 最外一圈的两个缺口被当作出入口：从 { $start } 到 { $exit }（--start、--goal）。
read-header-ends-rows = 文件头中的出入口按“行,列”、从 { $base } 起计：{ $ends }（--start、--goal）。
read-header-ends-columns = 文件头中的出入口按“列,行”、从 { $base } 起计：{ $ends }（--start、--goal）。
read-header-ends-several = 文件头中的出入口有多种读法：{ $readings }。请用 --start 和 --goal 指定。
read-header-ends-nowhere = 无论怎样计数，文件头中的出入口都不在通路上。请用 --start 和 --goal 指定，或用 --wall 指明墙的符号，或用 --no-header 忽略文件头。
read-moves-stored = 文件指定了移动规则 { $moves }（--moves）。
read-moves-thin = 薄墙迷宫不能斜走，所以移动规则是 4（--moves）。
read-moves-moving-ai = 这是 Moving AI 地图，所以移动规则是 8-strict（--moves）。

## Rice boards

read-is-rice = 这是米粒棋盘，不是迷宫，请用 `labyrat rice` 读取。
read-is-maze = 这是图片或电脑鼠迷宫，不是数字棋盘。
read-rice-packed = 每位数字被当作一个单独的数。用 --packed no 可把每行当作一个数。
read-rice-column = 每行被当作一个数。用 --packed yes 可把每位数字当作一个单独的数。
read-rice-gap = 第 { $line } 行有一个空格子。没有米请写 0，墙请写 #。
read-rice-too-large = 第 { $line } 行的 { $text } 超出了 64 位整数的范围。
read-rice-not-whole = 第 { $line } 行的“{ $text }”既不是普通的整数，也不是表示墙的 #。

## Writing

format-png = PNG 图片
format-svg = SVG 矢量图
write-unknown-extension = 无法从文件名 { $path } 判断要写入的格式，请用 --to 指定。
write-not-for-rice = { $format } 无法保存米粒棋盘，请选文本、CSV 或 JSON。
write-last-line = 仅凭网格无法还原这个迷宫，所以最后一行用注释记下了移动规则和出入口。
write-no-solution = 这种格式无法保存解法，已略去。
write-map-moves = Moving AI 地图总是按 8-strict 读取，而这个迷宫的移动规则是 { $moves }。读取时请加 --moves { $moves }。
write-map-ends = Moving AI 地图无法保存出入口，读取时请加 { $flags }。
write-map-mud = Moving AI 地图无法保存泥地，已写成普通地面。
write-svg-one-way = SVG 用于查看和打印，Labyrat 无法再读回。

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

## The grid

cancelled = 已取消。
cell-unreadable = “{ $text }”不是格子坐标。请写成“行,列”，从 1 开始，例如 3,7。
moves-unreadable = “{ $text }”不是移动规则。可用的规则有 4、8 和 8-strict。
size-empty = 网格至少要有一行一列。
size-too-large = { $rows }x{ $cols } 太大了。每边最多 { $side } 格，总共最多 { $tiles } 格。
size-unreadable = “{ $text }”不是尺寸。请写成“行数x列数”，例如 12x15。
ends-no-exit = 迷宫必须有出口。
ends-outside = { $cell } 不在 { $size } 的网格内。
direction-east = 东
direction-south-east = 东南
direction-south = 南
direction-south-west = 西南
direction-west = 西
direction-north-west = 西北
direction-north = 北
direction-north-east = 东北
