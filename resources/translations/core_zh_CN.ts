<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Core</name>
    <message>
        <source>Basic</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>流程图</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>box square process</source>
        <translation>方框 正方形 处理</translation>
    </message>
    <message>
        <source>Rounded rectangle</source>
        <translation>圆角矩形</translation>
    </message>
    <message>
        <source>box process state</source>
        <translation>方框 处理 状态</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>circle oval use case</source>
        <translation>圆形 用例</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>decision rhombus condition</source>
        <translation>判断 条件</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Right triangle</source>
        <translation>直角三角形</translation>
    </message>
    <message>
        <source>Parallelogram</source>
        <translation>平行四边形</translation>
    </message>
    <message>
        <source>data input output</source>
        <translation>数据 输入 输出</translation>
    </message>
    <message>
        <source>Trapezoid</source>
        <translation>梯形</translation>
    </message>
    <message>
        <source>Pentagon</source>
        <translation>五边形</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>preparation polygon</source>
        <translation>准备 多边形</translation>
    </message>
    <message>
        <source>Octagon</source>
        <translation>八边形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字形</translation>
    </message>
    <message>
        <source>Block arrow</source>
        <translation>块状箭头</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>双向箭头</translation>
    </message>
    <message>
        <source>Chevron</source>
        <translation>V 形</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Terminator</source>
        <translation>起止框</translation>
    </message>
    <message>
        <source>start end pill stadium</source>
        <translation>开始 结束</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>多文档</translation>
    </message>
    <message>
        <source>Predefined process</source>
        <translation>预定义过程</translation>
    </message>
    <message>
        <source>subroutine function call</source>
        <translation>子程序 函数 调用</translation>
    </message>
    <message>
        <source>Manual input</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Manual operation</source>
        <translation>手动操作</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Off-page</source>
        <translation>离页连接符</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Stored data</source>
        <translation>存储数据</translation>
    </message>
    <message>
        <source>Internal storage</source>
        <translation>内部存储</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Tape</source>
        <translation>纸带</translation>
    </message>
    <message>
        <source>Summing junction</source>
        <translation>汇总连接</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>Collate</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Double circle</source>
        <translation>双圆</translation>
    </message>
    <message>
        <source>Final state</source>
        <translation>终止状态</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>database disk storage</source>
        <translation>数据库 磁盘 存储</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云</translation>
    </message>
    <message>
        <source>internet network</source>
        <translation>互联网 网络</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>user person stick figure</source>
        <translation>用户 人物</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>便笺</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>包</translation>
    </message>
    <message>
        <source>folder module namespace</source>
        <translation>文件夹 模块 命名空间</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Callout</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>信封</translation>
    </message>
    <message>
        <source>message mail</source>
        <translation>消息 邮件</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>swimlane pool group section</source>
        <translation>泳道 分组</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>uml entity table compartments</source>
        <translation>实体 表</translation>
    </message>
    <message>
        <source>Lifeline</source>
        <translation>生命线</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>PNG that reopens</source>
        <translation>可再编辑的 PNG</translation>
    </message>
    <message>
        <source>SVG that reopens</source>
        <translation>可再编辑的 SVG</translation>
    </message>
    <message>
        <source>Nearside diagram</source>
        <translation>Nearside 图表</translation>
    </message>
    <message>
        <source>Mermaid text</source>
        <translation>Mermaid 文本</translation>
    </message>
    <message>
        <source>Construction script</source>
        <translation>作图脚本</translation>
    </message>
    <message>
        <source>TikZ picture</source>
        <translation>TikZ 图</translation>
    </message>
    <message>
        <source>LaTeX document</source>
        <translation>LaTeX 文档</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Graphviz 图</translation>
    </message>
    <message>
        <source>draw.io diagram</source>
        <translation>draw.io 图表</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON 文件</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>棱长</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上底棱长</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Angle DAA₁</source>
        <translation>角 DAA₁</translation>
    </message>
    <message>
        <source>Angle BAA₁</source>
        <translation>角 BAA₁</translation>
    </message>
    <message>
        <source>Angle BAD</source>
        <translation>角 BAD</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>正方体</translation>
    </message>
    <message>
        <source>cuboid</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>parallelepiped</source>
        <translation>平行六面体</translation>
    </message>
    <message>
        <source>tetrahedron</source>
        <translation>四面体</translation>
    </message>
    <message>
        <source>octahedron</source>
        <translation>八面体</translation>
    </message>
    <message>
        <source>dodecahedron</source>
        <translation>十二面体</translation>
    </message>
    <message>
        <source>icosahedron</source>
        <translation>二十面体</translation>
    </message>
    <message>
        <source>regular tetrahedron</source>
        <translation>正四面体</translation>
    </message>
    <message>
        <source>regular octahedron</source>
        <translation>正八面体</translation>
    </message>
    <message>
        <source>regular dodecahedron</source>
        <translation>正十二面体</translation>
    </message>
    <message>
        <source>regular icosahedron</source>
        <translation>正二十面体</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>棱柱</translation>
    </message>
    <message>
        <source>pyramid</source>
        <translation>棱锥</translation>
    </message>
    <message>
        <source>frustum</source>
        <translation>棱台</translation>
    </message>
    <message>
        <source>antiprism</source>
        <translation>反棱柱</translation>
    </message>
    <message>
        <source>bipyramid</source>
        <translation>双棱锥</translation>
    </message>
    <message>
        <source>convex polyhedron</source>
        <translation>凸多面体</translation>
    </message>
    <message>
        <source>All angles are right, and every edge is %1.</source>
        <translation>所有角都是直角，每条棱长均为 %1。</translation>
    </message>
    <message>
        <source>All angles are right, but the edges are %1, %2 and %3, so it is not a cube.</source>
        <translation>所有角都是直角，但棱长为 %1、%2 和 %3，因此不是正方体。</translation>
    </message>
    <message>
        <source>All faces are parallelograms, but the edges meet at %1°, %2° and %3°, so it is not a cuboid.</source>
        <translation>所有面都是平行四边形，但棱的夹角为 %1°、%2° 和 %3°，因此不是长方体。</translation>
    </message>
    <message>
        <source>Two equal, parallel %1-sided bases are joined by rectangles.</source>
        <translation>两个全等且平行的 %1 边形底面由矩形相连。</translation>
    </message>
    <message>
        <source>Two equal, parallel %1-sided bases are joined by parallelograms.</source>
        <translation>两个全等且平行的 %1 边形底面由平行四边形相连。</translation>
    </message>
    <message>
        <source>Two equal, parallel %1-sided bases are joined by a band of triangles.</source>
        <translation>两个全等且平行的 %1 边形底面由一圈三角形相连。</translation>
    </message>
    <message>
        <source>Every corner of its %1-sided base is joined to one apex.</source>
        <translation>%1 边形底面的每个顶点都与同一个顶点相连。</translation>
    </message>
    <message>
        <source>It has four triangles, but its edges run from %1 to %2, so it is not regular.</source>
        <translation>它有四个三角形面，但棱长从 %1 到 %2 不等，因此不是正四面体。</translation>
    </message>
    <message>
        <source>Its top is a smaller, parallel copy of its %1-sided base.</source>
        <translation>上底面与 %1 边形下底面平行且相似，但较小。</translation>
    </message>
    <message>
        <source>Two pyramids share one %1-sided base.</source>
        <translation>两个棱锥共用一个 %1 边形底面。</translation>
    </message>
    <message>
        <source>Its %1 faces fit no more special kind.</source>
        <translation>它的 %1 个面不符合任何更特殊的类型。</translation>
    </message>
    <message>
        <source>Its %1 faces are equilateral triangles, and every edge is %2.</source>
        <translation>它的 %1 个面都是等边三角形，每条棱长均为 %2。</translation>
    </message>
    <message>
        <source>Its %1 faces are regular pentagons, and every edge is %2.</source>
        <translation>它的 %1 个面都是正五边形，每条棱长均为 %2。</translation>
    </message>
    <message>
        <source>the points all lie on one line, so they make no solid.</source>
        <translation>所有点共线，无法构成立体。</translation>
    </message>
    <message>
        <source>the points are flat: they all lie in one plane, so they make no solid.</source>
        <translation>所有点共面，无法构成立体。</translation>
    </message>
    <message>
        <source>the points are too nearly flat to make a solid at this tolerance.</source>
        <translation>在此容差下，这些点过于接近共面，无法构成立体。</translation>
    </message>
    <message>
        <source>these angles make no corner: each must be less than the other two together, and all less than %1°.</source>
        <translation>这些角无法构成三面角：每个角须小于另两角之和，且总和小于 %1°。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a cube.</source>
        <translation>容差为 %1 时，它是正方体。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a cuboid.</source>
        <translation>容差为 %1 时，它是长方体。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a parallelepiped.</source>
        <translation>容差为 %1 时，它是平行六面体。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a regular tetrahedron.</source>
        <translation>容差为 %1 时，它是正四面体。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a tetrahedron.</source>
        <translation>容差为 %1 时，它是四面体。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a regular octahedron.</source>
        <translation>容差为 %1 时，它是正八面体。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a regular dodecahedron.</source>
        <translation>容差为 %1 时，它是正十二面体。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a regular icosahedron.</source>
        <translation>容差为 %1 时，它是正二十面体。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a prism.</source>
        <translation>容差为 %1 时，它是棱柱。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a pyramid.</source>
        <translation>容差为 %1 时，它是棱锥。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a frustum.</source>
        <translation>容差为 %1 时，它是棱台。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be an antiprism.</source>
        <translation>容差为 %1 时，它是反棱柱。</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a bipyramid.</source>
        <translation>容差为 %1 时，它是双棱锥。</translation>
    </message>
    <message>
        <source>non-convex polyhedron</source>
        <translation>非凸多面体</translation>
    </message>
    <message>
        <source>open mesh</source>
        <translation>开放网格</translation>
    </message>
    <message>
        <source>non-manifold mesh</source>
        <translation>非流形网格</translation>
    </message>
    <message>
        <source>self-intersecting mesh</source>
        <translation>自相交网格</translation>
    </message>
    <message>
        <source>flat mesh</source>
        <translation>平面网格</translation>
    </message>
    <message>
        <source>More than two faces share an edge, so it has no volume.</source>
        <translation>有一条棱属于两个以上的面，因此没有体积。</translation>
    </message>
    <message>
        <source>An edge has a face on one side only, so it has no volume.</source>
        <translation>有一条棱只在一侧有面，因此没有体积。</translation>
    </message>
    <message>
        <source>Its surface has only one side, so it has no volume.</source>
        <translation>它的表面只有一侧，因此没有体积。</translation>
    </message>
    <message>
        <source>At this tolerance it has no thickness, so it has no volume.</source>
        <translation>在此容差下它没有厚度，因此没有体积。</translation>
    </message>
    <message>
        <source>Its faces cross or touch each other, so it has no volume.</source>
        <translation>它的面彼此相交或相触，因此没有体积。</translation>
    </message>
    <message>
        <source>Its surface folds inward.</source>
        <translation>它的表面向内凹。</translation>
    </message>
    <message>
        <source>It is in %1 pieces.</source>
        <translation>它由 %1 个部分组成。</translation>
    </message>
    <message>
        <source>It is hollow.</source>
        <translation>它是空心的。</translation>
    </message>
    <message>
        <source>no face of the mesh has an area.</source>
        <translation>网格的所有面都没有面积。</translation>
    </message>
    <message>
        <source>at a tolerance of %1 the points are flat, and lie in one plane; with a tolerance of %2 they make a solid.</source>
        <translation>容差为 %1 时这些点共面；容差为 %2 时它们构成立体。</translation>
    </message>
    <message>
        <source>Excalidraw in Obsidian</source>
        <translation>Obsidian 中的 Excalidraw</translation>
    </message>
    <message>
        <source>%1 cannot be a name</source>
        <translation>%1 不能用作名称</translation>
    </message>
    <message>
        <source>%1 is no number that can be worked with</source>
        <translation>无法计算数 %1</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>这段文字缺少右引号</translation>
    </message>
    <message>
        <source>%1 has no meaning here</source>
        <translation>%1 在此处没有意义</translation>
    </message>
    <message>
        <source>after %1 come axes, or the point that is the origin</source>
        <translation>%1 之后应为坐标轴，或作为原点的点</translation>
    </message>
    <message>
        <source>on the left of %1 there can only be a name, f(x), x or y</source>
        <translation>%1 的左边只能是名称、f(x)、x 或 y</translation>
    </message>
    <message>
        <source>this bracket was never opened</source>
        <translation>这个括号没有对应的左括号</translation>
    </message>
    <message>
        <source>this does not belong to what comes before it</source>
        <translation>此处与前面的内容不连贯</translation>
    </message>
    <message>
        <source>the nesting is too deep: a term can have 100 levels, or parts in a row</source>
        <translation>嵌套过深：一个式子最多有 100 层或连续 100 项</translation>
    </message>
    <message>
        <source>something is missing at the end</source>
        <translation>末尾缺少内容</translation>
    </message>
    <message>
        <source>something is missing before %1</source>
        <translation>%1 之前缺少内容</translation>
    </message>
    <message>
        <source>a closing %1 is missing</source>
        <translation>缺少右边的 %1</translation>
    </message>
    <message>
        <source>a closing bracket is missing</source>
        <translation>缺少右括号</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing here</source>
        <translation>此处缺少逗号或右括号</translation>
    </message>
    <message>
        <source>these brackets are empty</source>
        <translation>括号内是空的</translation>
    </message>
    <message>
        <source>a point has two coordinates; with decimal commas, part them by a semicolon</source>
        <translation>点有两个坐标；若以逗号作小数点，请用分号分隔坐标</translation>
    </message>
    <message>
        <source>there is no input of that number</source>
        <translation>没有该编号的输入</translation>
    </message>
    <message>
        <source>only a plain power can stand here; the inverse of sin is asin</source>
        <translation>此处只能是普通的幂；sin 的反函数是 asin</translation>
    </message>
    <message>
        <source>y can only stand alone on the left, as in y = 2x + 1; for a circle, use Circle</source>
        <translation>y 只能单独写在左边，如 y = 2x + 1；画圆请用 Circle</translation>
    </message>
    <message>
        <source>%1 needs its arguments in brackets</source>
        <translation>%1 的参数要写在括号里</translation>
    </message>
    <message>
        <source>there is no command or function called %1</source>
        <translation>没有名为 %1 的命令或函数</translation>
    </message>
    <message>
        <source>nothing is called %1</source>
        <translation>没有名为 %1 的对象</translation>
    </message>
    <message>
        <source>after ∠ come three points, as in ∠ABC</source>
        <translation>∠ 之后应为三个点，如 ∠ABC</translation>
    </message>
    <message>
        <source>this lies beyond the edge of the page, or its nesting is too deep</source>
        <translation>它超出了页面边界，或嵌套过深</translation>
    </message>
    <message>
        <source>the definitions go round in a ring, each using the next: %1</source>
        <translation>定义构成循环，每一个都用到下一个：%1</translation>
    </message>
    <message>
        <source>it must stay of its sort, since %1 is built on it</source>
        <translation>不能改变它的类型，因为 %1 依赖于它</translation>
    </message>
    <message>
        <source>%1 takes %2, with from less than to</source>
        <translation>%1 的参数为 %2，且起点小于终点</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 的参数为 %2</translation>
    </message>
    <message>
        <source>%1 takes %2, and not %3</source>
        <translation>%1 的参数为 %2，而不是 %3</translation>
    </message>
    <message>
        <source>no triangle has these sides and angles</source>
        <translation>不存在具有这些边和角的三角形</translation>
    </message>
    <message>
        <source>the name %1 is taken</source>
        <translation>名称 %1 已被占用</translation>
    </message>
    <message>
        <source>%1 is locked</source>
        <translation>%1 已锁定</translation>
    </message>
    <message>
        <source>%1 must be a statement of its own</source>
        <translation>%1 必须单独成句</translation>
    </message>
    <message>
        <source>coordinates are two numbers, and these are %1</source>
        <translation>坐标应为两个数，而这里是 %1</translation>
    </message>
    <message>
        <source>%1 does not work on %2</source>
        <translation>%1 不能用于 %2</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>&quot;words&quot;</source>
        <translation>"文字"</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角</translation>
    </message>
    <message>
        <source>angle at A</source>
        <translation>A 处的角</translation>
    </message>
    <message>
        <source>angle at B</source>
        <translation>B 处的角</translation>
    </message>
    <message>
        <source>arc</source>
        <translation>弧</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>平行记号</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>brace</source>
        <translation>花括号</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>circle or sector</source>
        <translation>圆或扇形</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>focus</source>
        <translation>焦点</translation>
    </message>
    <message>
        <source>fraction</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>from point</source>
        <translation>起始点</translation>
    </message>
    <message>
        <source>from t</source>
        <translation>t 起点</translation>
    </message>
    <message>
        <source>from x</source>
        <translation>x 起点</translation>
    </message>
    <message>
        <source>from y</source>
        <translation>y 起点</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>has from</source>
        <translation>含起点</translation>
    </message>
    <message>
        <source>has to</source>
        <translation>含终点</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>known crossing</source>
        <translation>已知交点</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>near t</source>
        <translation>t 附近</translation>
    </message>
    <message>
        <source>near this point</source>
        <translation>靠近此点</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>number line</source>
        <translation>数轴</translation>
    </message>
    <message>
        <source>number of corners</source>
        <translation>顶点数</translation>
    </message>
    <message>
        <source>object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>parallel line</source>
        <translation>平行线</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>ray</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>sector</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>segment</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>segments and arcs in turn</source>
        <translation>线段和弧（按顺序）</translation>
    </message>
    <message>
        <source>semimajor axis</source>
        <translation>长半轴</translation>
    </message>
    <message>
        <source>side</source>
        <translation>边</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>等长记号</translation>
    </message>
    <message>
        <source>to</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>to point</source>
        <translation>终止点</translation>
    </message>
    <message>
        <source>to t</source>
        <translation>t 终点</translation>
    </message>
    <message>
        <source>to x</source>
        <translation>x 终点</translation>
    </message>
    <message>
        <source>to y</source>
        <translation>y 终点</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>way</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>x unit</source>
        <translation>x 单位</translation>
    </message>
    <message>
        <source>y unit</source>
        <translation>y 单位</translation>
    </message>
    <message>
        <source>%1 is not a known colour</source>
        <translation>未知的颜色 %1</translation>
    </message>
    <message>
        <source>%1 is not a length, such as 2mm, of at most 100em</source>
        <translation>%1 不是 2mm 这样的长度，或超过了 100em</translation>
    </message>
    <message>
        <source>an array&apos;s columns are l, c and r, with | for a rule</source>
        <translation>阵列的列用 l、c 和 r 表示，竖线用 | 表示</translation>
    </message>
    <message>
        <source>the formula is nested too deeply</source>
        <translation>公式嵌套过深</translation>
    </message>
    <message>
        <source>%1 comes twice on one symbol: use braces</source>
        <translation>同一符号上出现了两次 %1：请使用花括号</translation>
    </message>
    <message>
        <source>%1 is not closed</source>
        <translation>%1 没有闭合</translation>
    </message>
    <message>
        <source>%1 is out of place</source>
        <translation>%1 的位置不对</translation>
    </message>
    <message>
        <source>%1 is not a known command</source>
        <translation>未知的命令 %1</translation>
    </message>
    <message>
        <source>%1 lacks an argument</source>
        <translation>%1 缺少参数</translation>
    </message>
    <message>
        <source>%1 needs a bracket after it</source>
        <translation>%1 后面需要一个括号</translation>
    </message>
    <message>
        <source>%1 needs a symbol after it</source>
        <translation>%1 后面需要一个符号</translation>
    </message>
    <message>
        <source>%1 is not a known environment</source>
        <translation>未知的环境 %1</translation>
    </message>
    <message>
        <source>%1 needs an argument in braces</source>
        <translation>%1 需要一个放在花括号中的参数</translation>
    </message>
    <message>
        <source>the row has too many columns</source>
        <translation>这一行的列数过多</translation>
    </message>
    <message>
        <source>%1 is mathematics, so in text it needs dollar signs</source>
        <translation>%1 是数学内容，在文本中需要用美元符号括起来</translation>
    </message>
    <message>
        <source>a formula cannot hold this character</source>
        <translation>公式中不能有这个字符</translation>
    </message>
    <message>
        <source>the formula is too long</source>
        <translation>公式过长</translation>
    </message>
</context>
</TS>
