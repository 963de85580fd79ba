<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Choices</name>
    <message>
        <source>New shapes</source>
        <translation>新形状</translation>
    </message>
    <message>
        <source>New connectors</source>
        <translation>新连接线</translation>
    </message>
    <message>
        <source>New lines</source>
        <translation>新直线</translation>
    </message>
    <message>
        <source>New text</source>
        <translation>新文本</translation>
    </message>
    <message>
        <source>Unbroken</source>
        <translation>实线</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>点划线</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Open arrow</source>
        <translation>开放箭头</translation>
    </message>
    <message>
        <source>Hollow triangle</source>
        <translation>空心三角形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Hollow diamond</source>
        <translation>空心菱形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Hollow circle</source>
        <translation>空心圆形</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Hollow square</source>
        <translation>空心正方形</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>短横</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>多</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>恰好一个</translation>
    </message>
    <message>
        <source>Zero or one</source>
        <translation>零或一个</translation>
    </message>
    <message>
        <source>One or many</source>
        <translation>一或多个</translation>
    </message>
    <message>
        <source>Zero or many</source>
        <translation>零或多个</translation>
    </message>
    <message>
        <source>Text to the left</source>
        <translation>文本左对齐</translation>
    </message>
    <message>
        <source>Text in the centre</source>
        <translation>文本水平居中</translation>
    </message>
    <message>
        <source>Text to the right</source>
        <translation>文本右对齐</translation>
    </message>
    <message>
        <source>Text at the top</source>
        <translation>文本靠上</translation>
    </message>
    <message>
        <source>Text in the middle</source>
        <translation>文本垂直居中</translation>
    </message>
    <message>
        <source>Text at the bottom</source>
        <translation>文本靠下</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Slim arrow</source>
        <translation>细箭头</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>斜线标记</translation>
    </message>
    <message>
        <source>Half circle</source>
        <translation>半圆</translation>
    </message>
    <message>
        <source>Round ends</source>
        <translation>圆头端点</translation>
    </message>
    <message>
        <source>Flat ends</source>
        <translation>平头端点</translation>
    </message>
    <message>
        <source>Square ends</source>
        <translation>方头端点</translation>
    </message>
    <message>
        <source>Round corners</source>
        <translation>圆角连接</translation>
    </message>
    <message>
        <source>Mitred corners</source>
        <translation>尖角连接</translation>
    </message>
    <message>
        <source>Bevelled corners</source>
        <translation>斜角连接</translation>
    </message>
    <message>
        <source>Plain crossings</source>
        <translation>直接交叉</translation>
    </message>
    <message>
        <source>Jump with an arc</source>
        <translation>弧形跨线</translation>
    </message>
    <message>
        <source>Jump with a gap</source>
        <translation>断开跨线</translation>
    </message>
    <message>
        <source>No caption</source>
        <translation>无标注</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Name and value</source>
        <translation>名称与数值</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>没有匹配的命令。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>组合(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>取消组合(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>锁定(&amp;L)</translation>
    </message>
    <message>
        <source>U&amp;nlock</source>
        <translation>解锁(&amp;N)</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>置于顶层(&amp;F)</translation>
    </message>
    <message>
        <source>Bring For&amp;ward</source>
        <translation>上移一层(&amp;W)</translation>
    </message>
    <message>
        <source>Send Bac&amp;kward</source>
        <translation>下移一层(&amp;K)</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>置于底层(&amp;B)</translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation>左对齐(&amp;L)</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>水平居中(&amp;C)</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>右对齐(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>顶端对齐(&amp;T)</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>垂直居中(&amp;M)</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>底端对齐(&amp;B)</translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation>水平分布(&amp;H)</translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation>垂直分布(&amp;V)</translation>
    </message>
    <message>
        <source>Same &amp;Width</source>
        <translation>等宽(&amp;W)</translation>
    </message>
    <message>
        <source>Same H&amp;eight</source>
        <translation>等高(&amp;E)</translation>
    </message>
    <message>
        <source>Same &amp;Size</source>
        <translation>大小相同(&amp;S)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>向右旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate Lef&amp;t</source>
        <translation>向左旋转(&amp;T)</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Paste Here</source>
        <translation>粘贴到此处</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Paste Style</source>
        <translation>粘贴样式</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Copy St&amp;yle</source>
        <translation>复制样式(&amp;Y)</translation>
    </message>
    <message>
        <source>Paste &amp;Style</source>
        <translation>粘贴样式(&amp;S)</translation>
    </message>
    <message>
        <source>Edit Te&amp;xt</source>
        <translation>编辑文本(&amp;X)</translation>
    </message>
    <message>
        <source>Re&amp;verse Line</source>
        <translation>反转线条(&amp;V)</translation>
    </message>
    <message>
        <source>Clear &amp;Waypoints</source>
        <translation>清除路径点(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;move Sections</source>
        <translation>移除截面(&amp;M)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Find Text…</source>
        <translation>查找文本(&amp;F)…</translation>
    </message>
    <message>
        <source>Cl&amp;ear Page</source>
        <translation>清空页面(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Click again</source>
        <translation>再次单击</translation>
    </message>
    <message>
        <source>Select what lies beneath</source>
        <translation>选择下层的元素</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>Add to the selection, or remove</source>
        <translation>加入或移出所选内容</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Type, or enter a group</source>
        <translation>输入文本或进入组合</translation>
    </message>
    <message>
        <source>Alt+drag</source>
        <translation>Alt+拖动</translation>
    </message>
    <message>
        <source>Drag out a copy</source>
        <translation>拖出副本</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+拖动</translation>
    </message>
    <message>
        <source>Keep the angle or the proportions</source>
        <translation>保持角度或比例</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖动</translation>
    </message>
    <message>
        <source>Space+drag</source>
        <translation>空格+拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移视图</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+滚轮</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Nudge; further with Shift</source>
        <translation>微移；按住 Shift 步长更大</translation>
    </message>
    <message>
        <source>Select the next element</source>
        <translation>选择下一个元素</translation>
    </message>
    <message>
        <source>Cancel, or step back out</source>
        <translation>取消或退出一层</translation>
    </message>
    <message>
        <source>New line in a text</source>
        <translation>在文本中换行</translation>
    </message>
    <message>
        <source>Bold text</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic text</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>下标</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>上标</translation>
    </message>
    <message>
        <source>About Nearside</source>
        <translation>关于 Nearside</translation>
    </message>
    <message>
        <source>Nearside %1

A diagram editor for engineers and for teachers of geometry.</source>
        <translation>Nearside %1

为工程师和几何教师设计的图表编辑器。</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Example: &amp;Flowchart</source>
        <translation>示例：流程图(&amp;F)</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>流程图</translation>
    </message>
    <message>
        <source>Example: &amp;System Diagram</source>
        <translation>示例：系统图(&amp;S)</translation>
    </message>
    <message>
        <source>System diagram</source>
        <translation>系统图</translation>
    </message>
    <message>
        <source>Example: &amp;Geometry Worksheet</source>
        <translation>示例：几何练习题(&amp;G)</translation>
    </message>
    <message>
        <source>Geometry worksheet</source>
        <translation>几何练习题</translation>
    </message>
    <message>
        <source>Example: Co&amp;nstructions Worksheet</source>
        <translation>示例：平面几何练习题(&amp;N)</translation>
    </message>
    <message>
        <source>Constructions worksheet</source>
        <translation>平面几何练习题</translation>
    </message>
    <message>
        <source>&amp;About Nearside</source>
        <translation>关于 Nearside(&amp;A)</translation>
    </message>
    <message>
        <source>Insert Picture</source>
        <translation>插入图片</translation>
    </message>
    <message>
        <source>&amp;Shape…</source>
        <translation>形状(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Connected Shape to the &amp;Right</source>
        <translation>在右侧添加相连形状(&amp;R)</translation>
    </message>
    <message>
        <source>Connected Shape &amp;Below</source>
        <translation>在下方添加相连形状(&amp;B)</translation>
    </message>
    <message>
        <source>Connected Shape to the &amp;Left</source>
        <translation>在左侧添加相连形状(&amp;L)</translation>
    </message>
    <message>
        <source>Connected Shape &amp;Above</source>
        <translation>在上方添加相连形状(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New Page</source>
        <translation>新建页面(&amp;N)</translation>
    </message>
    <message>
        <source>Dup&amp;licate Page</source>
        <translation>复制页面(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rename Page</source>
        <translation>重命名页面(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete Page</source>
        <translation>删除页面(&amp;D)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Page</source>
        <translation>下一页(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Align and Size</source>
        <translation>对齐和大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>层次(&amp;O)</translation>
    </message>
    <message>
        <source>Fl&amp;ip and Rotate</source>
        <translation>翻转和旋转(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>页面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes the next time that you start Nearside.</source>
        <translation>语言将在下次启动 Nearside 时更改。</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Drawing</source>
        <translation>适应绘图(&amp;F)</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>适应所选内容(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Keep Tool After Drawing</source>
        <translation>绘制后保持工具(&amp;K)</translation>
    </message>
    <message>
        <source>Go to the &amp;Drawing</source>
        <translation>转到绘图区(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset Panes</source>
        <translation>重置面板(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>跟随系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>跟随系统语言(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the St&amp;yle</source>
        <translation>转到样式(&amp;Y)</translation>
    </message>
    <message>
        <source>Go to the Lay&amp;ers</source>
        <translation>转到图层(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>粗体(&amp;B)</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>斜体(&amp;I)</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>图片 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Solid &amp;Pane</source>
        <translation>立体面板(&amp;P)</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Only lines, arcs and polylines whose ends meet can be joined.</source>
        <translation>只能合并端点相接的直线、圆弧和折线。</translation>
    </message>
    <message>
        <source>Only polylines, polygons, rectangles and circles can be broken apart.</source>
        <translation>只能分解折线、多边形、矩形和圆。</translation>
    </message>
    <message>
        <source>Break Apart</source>
        <translation>分解</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>合并(&amp;J)</translation>
    </message>
    <message>
        <source>Break A&amp;part</source>
        <translation>分解(&amp;P)</translation>
    </message>
    <message>
        <source>Un&amp;glue</source>
        <translation>解除粘连(&amp;G)</translation>
    </message>
    <message>
        <source>Select Si&amp;milar</source>
        <translation>选择相似项(&amp;M)</translation>
    </message>
    <message>
        <source>Page Set&amp;up…</source>
        <translation>页面设置(&amp;U)…</translation>
    </message>
    <message>
        <source>Suspend snapping, and tear joints</source>
        <translation>暂停吸附，并断开接点</translation>
    </message>
    <message>
        <source>Type a length and an angle while drawing or moving</source>
        <translation>绘制或移动时输入长度和角度</translation>
    </message>
    <message>
        <source>Example: Floor &amp;Plan</source>
        <translation>示例：平面图(&amp;P)</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>&amp;Edit Lines</source>
        <translation>编辑线条(&amp;E)</translation>
    </message>
    <message>
        <source>R&amp;ulers</source>
        <translation>标尺(&amp;U)</translation>
    </message>
    <message>
        <source>Wrap in Container</source>
        <translation>放入容器</translation>
    </message>
    <message>
        <source>Wrap in &amp;Container</source>
        <translation>放入容器(&amp;C)</translation>
    </message>
    <message>
        <source>Co&amp;nnect…</source>
        <translation>连接(&amp;N)…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Connect “%1” to</source>
        <translation>将“%1”连接到</translation>
    </message>
    <message>
        <source>No shape matches.</source>
        <translation>没有匹配的形状。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Paste in Pla&amp;ce</source>
        <translation>原位粘贴(&amp;C)</translation>
    </message>
    <message>
        <source>Select Shape to the &amp;Right</source>
        <translation>选择右侧形状(&amp;R)</translation>
    </message>
    <message>
        <source>Select Shape &amp;Below</source>
        <translation>选择下方形状(&amp;B)</translation>
    </message>
    <message>
        <source>Select Shape to the &amp;Left</source>
        <translation>选择左侧形状(&amp;L)</translation>
    </message>
    <message>
        <source>Select Shape &amp;Above</source>
        <translation>选择上方形状(&amp;A)</translation>
    </message>
    <message>
        <source>Also Select Shape to the Right</source>
        <translation>加选右侧形状</translation>
    </message>
    <message>
        <source>Also Select Shape Below</source>
        <translation>加选下方形状</translation>
    </message>
    <message>
        <source>Also Select Shape to the Left</source>
        <translation>加选左侧形状</translation>
    </message>
    <message>
        <source>Also Select Shape Above</source>
        <translation>加选上方形状</translation>
    </message>
    <message>
        <source>Find and &amp;Replace…</source>
        <translation>查找和替换(&amp;R)…</translation>
    </message>
    <message>
        <source>Example: C&amp;lass Diagram</source>
        <translation>示例：类图(&amp;L)</translation>
    </message>
    <message>
        <source>Class diagram</source>
        <translation>类图</translation>
    </message>
    <message>
        <source>Example: &amp;Database Schema</source>
        <translation>示例：数据库结构(&amp;D)</translation>
    </message>
    <message>
        <source>Database schema</source>
        <translation>数据库结构</translation>
    </message>
    <message>
        <source>Example: Se&amp;quence</source>
        <translation>示例：时序图(&amp;Q)</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>时序图</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Select Near&amp;by</source>
        <translation>选择相邻(&amp;B)</translation>
    </message>
    <message>
        <source>Add to Sequence</source>
        <translation>添加到时序图</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Se&amp;quence</source>
        <translation>时序图(&amp;Q)</translation>
    </message>
    <message>
        <source>Relatio&amp;n</source>
        <translation>关系(&amp;N)</translation>
    </message>
    <message>
        <source>Labels on Lines</source>
        <translation>线上的标签</translation>
    </message>
    <message>
        <source>D&amp;iagram</source>
        <translation>图表(&amp;I)</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Label at &amp;Start</source>
        <translation>起点标签(&amp;S)</translation>
    </message>
    <message>
        <source>Label at &amp;End</source>
        <translation>终点标签(&amp;E)</translation>
    </message>
    <message>
        <source>Place Labels &amp;Automatically</source>
        <translation>自动放置标签(&amp;A)</translation>
    </message>
    <message>
        <source>Insert Row</source>
        <translation>插入行</translation>
    </message>
    <message>
        <source>Insert Column</source>
        <translation>插入列</translation>
    </message>
    <message>
        <source>Delete Row</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>删除列</translation>
    </message>
    <message>
        <source>Move Row</source>
        <translation>移动行</translation>
    </message>
    <message>
        <source>Move Column</source>
        <translation>移动列</translation>
    </message>
    <message>
        <source>Merge Cells</source>
        <translation>合并单元格</translation>
    </message>
    <message>
        <source>Split Cells</source>
        <translation>拆分单元格</translation>
    </message>
    <message>
        <source>Insert Row &amp;Below</source>
        <translation>在下方插入行(&amp;B)</translation>
    </message>
    <message>
        <source>Insert Row &amp;Above</source>
        <translation>在上方插入行(&amp;A)</translation>
    </message>
    <message>
        <source>Insert Column &amp;Left</source>
        <translation>在左侧插入列(&amp;L)</translation>
    </message>
    <message>
        <source>Insert Column &amp;Right</source>
        <translation>在右侧插入列(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>删除行(&amp;D)</translation>
    </message>
    <message>
        <source>Delete &amp;Column</source>
        <translation>删除列(&amp;C)</translation>
    </message>
    <message>
        <source>Move Row &amp;Up</source>
        <translation>上移行(&amp;U)</translation>
    </message>
    <message>
        <source>Move Row Do&amp;wn</source>
        <translation>下移行(&amp;W)</translation>
    </message>
    <message>
        <source>Move Column L&amp;eft</source>
        <translation>左移列(&amp;E)</translation>
    </message>
    <message>
        <source>Move Column Ri&amp;ght</source>
        <translation>右移列(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Merge Cells</source>
        <translation>合并单元格(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Split Cells</source>
        <translation>拆分单元格(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Header Row</source>
        <translation>标题行(&amp;H)</translation>
    </message>
    <message>
        <source>L&amp;ine Above Row</source>
        <translation>行上方分隔线(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit Cells to Text</source>
        <translation>单元格适应文本(&amp;F)</translation>
    </message>
    <message>
        <source>Plain Arrow</source>
        <translation>普通箭头</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Directed Association</source>
        <translation>单向关联</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>Realisation</source>
        <translation>实现</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Aggregation</source>
        <translation>聚合</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>One to One</source>
        <translation>一对一</translation>
    </message>
    <message>
        <source>One to Zero or One</source>
        <translation>一对零或一</translation>
    </message>
    <message>
        <source>One to Many</source>
        <translation>一对多</translation>
    </message>
    <message>
        <source>One to One or Many</source>
        <translation>一对一或多</translation>
    </message>
    <message>
        <source>Zero or One to Many</source>
        <translation>零或一对多</translation>
    </message>
    <message>
        <source>Many to One</source>
        <translation>多对一</translation>
    </message>
    <message>
        <source>Many to Many</source>
        <translation>多对多</translation>
    </message>
    <message>
        <source>Add Participant</source>
        <translation>添加参与者</translation>
    </message>
    <message>
        <source>Add Actor</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>Add Message</source>
        <translation>添加消息</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>添加注释</translation>
    </message>
    <message>
        <source>Show as Actor</source>
        <translation>显示为角色</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Asynchronous Message</source>
        <translation>异步消息</translation>
    </message>
    <message>
        <source>Reverse Message</source>
        <translation>反转消息</translation>
    </message>
    <message>
        <source>Activate Receiver</source>
        <translation>激活接收方</translation>
    </message>
    <message>
        <source>Deactivate Sender</source>
        <translation>结束发送方的激活</translation>
    </message>
    <message>
        <source>Create Receiver</source>
        <translation>创建接收方</translation>
    </message>
    <message>
        <source>Destroy Receiver</source>
        <translation>销毁接收方</translation>
    </message>
    <message>
        <source>Note at the Left</source>
        <translation>注释在左侧</translation>
    </message>
    <message>
        <source>Note over the Lifeline</source>
        <translation>注释在生命线上</translation>
    </message>
    <message>
        <source>Note at the Right</source>
        <translation>注释在右侧</translation>
    </message>
    <message>
        <source>Frame of Alternatives (alt)</source>
        <translation>分支片段 (alt)</translation>
    </message>
    <message>
        <source>Optional Frame (opt)</source>
        <translation>可选片段 (opt)</translation>
    </message>
    <message>
        <source>Repeated Frame (loop)</source>
        <translation>循环片段 (loop)</translation>
    </message>
    <message>
        <source>Parallel Frame (par)</source>
        <translation>并行片段 (par)</translation>
    </message>
    <message>
        <source>Critical Frame (critical)</source>
        <translation>临界片段 (critical)</translation>
    </message>
    <message>
        <source>Add Section to Frame</source>
        <translation>向片段添加分区</translation>
    </message>
    <message>
        <source>Remove Frame</source>
        <translation>移除片段</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Number Messages</source>
        <translation>为消息编号</translation>
    </message>
    <message>
        <source>Drag a part of a sequence to move it. To cut the whole, press Esc first.</source>
        <translation>拖动时序图的某一部分即可移动它。要剪切整体，请先按 Esc。</translation>
    </message>
    <message>
        <source>Head of Message</source>
        <translation>消息箭头</translation>
    </message>
    <message>
        <source>Put Participants in a Box</source>
        <translation>将参与者放入框中</translation>
    </message>
    <message>
        <source>Message with No Head</source>
        <translation>无箭头消息</translation>
    </message>
    <message>
        <source>Message with a Cross</source>
        <translation>带叉号的消息</translation>
    </message>
    <message>
        <source>Message with Two Heads</source>
        <translation>双向箭头消息</translation>
    </message>
    <message>
        <source>Destroy Sender</source>
        <translation>销毁发送方</translation>
    </message>
    <message>
        <source>Break Frame (break)</source>
        <translation>中断片段 (break)</translation>
    </message>
    <message>
        <source>Shaded Stretch</source>
        <translation>底色区段</translation>
    </message>
    <message>
        <source>Lay Out as It &amp;Runs</source>
        <translation>按当前方向布局(&amp;R)</translation>
    </message>
    <message>
        <source>Lay Out &amp;Down</source>
        <translation>向下布局(&amp;D)</translation>
    </message>
    <message>
        <source>Lay Out R&amp;ight</source>
        <translation>向右布局(&amp;I)</translation>
    </message>
    <message>
        <source>Lay Out &amp;Up</source>
        <translation>向上布局(&amp;U)</translation>
    </message>
    <message>
        <source>Lay Out &amp;Left</source>
        <translation>向左布局(&amp;L)</translation>
    </message>
    <message>
        <source>Ti&amp;dy Up</source>
        <translation>整理(&amp;D)</translation>
    </message>
    <message>
        <source>Copy as &amp;Mermaid</source>
        <translation>复制为 Mermaid(&amp;M)</translation>
    </message>
    <message>
        <source>Copy as &amp;DOT</source>
        <translation>复制为 DOT(&amp;D)</translation>
    </message>
    <message>
        <source>Copied the page as text</source>
        <translation>已将页面复制为文本</translation>
    </message>
    <message>
        <source>Copied the selection as text</source>
        <translation>已将所选内容复制为文本</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>正在布局…</translation>
    </message>
    <message>
        <source>C&amp;opy As</source>
        <translation>复制为(&amp;O)</translation>
    </message>
    <message>
        <source>La&amp;y Out</source>
        <translation>自动布局(&amp;Y)</translation>
    </message>
    <message>
        <source>The drawing changed meanwhile, so it was left as it is.</source>
        <translation>绘图在此期间已被修改，因此保持不变。</translation>
    </message>
    <message>
        <source>It is laid out that way already, or locked.</source>
        <translation>已经是这样的布局，或者已锁定。</translation>
    </message>
    <message>
        <source>There is nothing to lay out. Select connected shapes, or nothing for the whole page.</source>
        <translation>没有可布局的内容。请选择相连的形状，或取消选择以布局整个页面。</translation>
    </message>
    <message>
        <source>There is nothing to lay out, since no shapes are connected.</source>
        <translation>没有相连的形状，无法布局。</translation>
    </message>
    <message>
        <source>Lay Out</source>
        <translation>自动布局</translation>
    </message>
    <message>
        <source>There is nothing to tidy in the selection. Select nothing to tidy the whole page.</source>
        <translation>所选内容无需整理。取消选择即可整理整个页面。</translation>
    </message>
    <message>
        <source>There is nothing to tidy.</source>
        <translation>没有需要整理的内容。</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Tidying up…</source>
        <translation>正在整理…</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>另外 %L1 个</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Deleted %1, and with it %2.</source>
        <translation>已删除 %1，连同 %2。</translation>
    </message>
    <message>
        <source>Deleted %1, and with them %2.</source>
        <translation>已删除 %1，连同 %2。</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Show Hidden Helpers</source>
        <translation>显示隐藏的辅助对象</translation>
    </message>
    <message>
        <source>This page has no hidden helpers.</source>
        <translation>此页没有隐藏的辅助对象。</translation>
    </message>
    <message>
        <source>&amp;Geometry</source>
        <translation>几何(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>点(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation>线(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Special Lines</source>
        <translation>特殊线(&amp;S)</translation>
    </message>
    <message>
        <source>Pol&amp;ygons</source>
        <translation>多边形(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Circles and Arcs</source>
        <translation>圆和弧(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Transformations</source>
        <translation>变换(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Marks and Measures</source>
        <translation>标记和度量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Axes and Numbers</source>
        <translation>坐标轴和数(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Black and White</source>
        <translation>黑白(&amp;B)</translation>
    </message>
    <message>
        <source>Copy as &amp;TikZ</source>
        <translation>复制为 TikZ(&amp;T)</translation>
    </message>
    <message>
        <source>Formula in a text</source>
        <translation>文本中的公式</translation>
    </message>
    <message>
        <source>Dollar sign that starts no formula</source>
        <translation>不开始公式的美元符号</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>Connector</source>
        <translation>连接线</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1“%2”</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选择：%1</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>圆弧</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>尺寸标注</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>时序图</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑动条</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All diagrams (%1)</source>
        <translation>所有图表 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>“%1” was imported, and is never overwritten.</source>
        <translation>“%1”是导入的文件，不会被覆盖。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请选择其他名称。</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>要替换“%1”吗？</translation>
    </message>
    <message>
        <source>What it holds now will be lost.</source>
        <translation>其现有内容将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Otherwise they will be lost.</source>
        <translation>否则更改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program.</source>
        <translation>“%1”已被其他程序修改。</translation>
    </message>
    <message>
        <source>Save under another name to keep both versions.</source>
        <translation>另存为其他名称可同时保留两个版本。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Discard the recovered work?</source>
        <translation>要放弃已恢复的内容吗？</translation>
    </message>
    <message>
        <source>Another program has edited the picture in “%1”.</source>
        <translation>其他程序修改了“%1”中的图片。</translation>
    </message>
    <message>
        <source>Those edits are no part of the diagram, and overwriting the file erases them.</source>
        <translation>这些修改不属于图表，覆盖文件会将其清除。</translation>
    </message>
    <message>
        <source>Replace the bare line or list in “%1” with a whole diagram?</source>
        <translation>要用完整的图表替换“%1”中的单条线或列表吗？</translation>
    </message>
    <message>
        <source>A script that uses the file may no longer understand it.</source>
        <translation>使用该文件的脚本可能无法再读取它。</translation>
    </message>
    <message>
        <source>Any edits that you have made since go with it.</source>
        <translation>此后所做的修改也会一并丢弃。</translation>
    </message>
</context>
<context>
    <name>FormulaPreview</name>
    <message>
        <source>Preview of the formula</source>
        <translation>公式预览</translation>
    </message>
    <message>
        <source>End it with %1</source>
        <translation>以 %1 结束</translation>
    </message>
</context>
<context>
    <name>Hues</name>
    <message>
        <source>Plain</source>
        <translation>无色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
</context>
<context>
    <name>OverlayPainter</name>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>连接点</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>交点</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>中点</translation>
    </message>
    <message>
        <source>On line</source>
        <translation>线上</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Plumb</source>
        <translation>竖直</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>相切</translation>
    </message>
    <message>
        <source>Perpendicular</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>参考线</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>延长线</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
</context>
<context>
    <name>PaperWords</name>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Fit one sheet</source>
        <translation>适合一页</translation>
    </message>
    <message>
        <source>Tile several sheets</source>
        <translation>平铺到多页</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 毫米</translation>
    </message>
    <message>
        <source>%L1 × %L2 sheets of %3, true size</source>
        <translation>%L1 × %L2 张 %3，实际大小</translation>
    </message>
    <message>
        <source>%1, true size</source>
        <translation>%1，实际大小</translation>
    </message>
    <message>
        <source>%1, %L2% of true size</source>
        <translation>%1，实际大小的 %L2%</translation>
    </message>
    <message>
        <source>The drawing on “%1” overflows its paper, and is cut off.</source>
        <translation>“%1”上的图形超出了纸张，已被裁切。</translation>
    </message>
    <message>
        <source>Blac&amp;k and white</source>
        <translation>黑白(&amp;K)</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Black lines, and hatching in place of colour</source>
        <translation>黑色线条，以阴影线代替颜色</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>“%1” is shrunk to fit its sheet: %2.</source>
        <translation>“%1”已缩小以适合纸张：%2。</translation>
    </message>
    <message>
        <source>“%1” is left blank: %2.</source>
        <translation>“%1”留为空白：%2。</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>在画布上</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Search shortcuts</source>
        <translation>搜索快捷键</translation>
    </message>
    <message>
        <source>No shortcut matches.</source>
        <translation>没有匹配的快捷键。</translation>
    </message>
</context>
<context>
    <name>Showing</name>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>Solid</name>
    <message>
        <source>%1 vertices, %2 edges, %3 faces</source>
        <translation>%1 个顶点，%2 条棱，%3 个面</translation>
    </message>
    <message>
        <source>Volume %1, area %2</source>
        <translation>体积 %1，表面积 %2</translation>
    </message>
    <message>
        <source>No volume, area %1</source>
        <translation>没有体积，表面积 %1</translation>
    </message>
</context>
<context>
    <name>SolidLink</name>
    <message>
        <source>Place Solid</source>
        <translation>放置立体</translation>
    </message>
    <message>
        <source>Edit Solid</source>
        <translation>编辑立体</translation>
    </message>
</context>
<context>
    <name>SolidView</name>
    <message>
        <source>drawn</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>剔除</translation>
    </message>
</context>
<context>
    <name>Sorts</name>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>弧</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Marks of equal length</source>
        <translation>等长标记</translation>
    </message>
    <message>
        <source>Marks of parallels</source>
        <translation>平行标记</translation>
    </message>
    <message>
        <source>Brace</source>
        <translation>大括号</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>区间</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Click a vertex or an edge of the same solid.</source>
        <translation>请单击同一立体的顶点或棱。</translation>
    </message>
    <message>
        <source>Click a vertex or an edge of a solid.</source>
        <translation>请单击立体的顶点或棱。</translation>
    </message>
    <message>
        <source>Those three points lie on one line. Click another.</source>
        <translation>这三点共线。请单击其他点。</translation>
    </message>
    <message>
        <source>Cut Section</source>
        <translation>作截面</translation>
    </message>
    <message>
        <source>Draw Connector</source>
        <translation>绘制连接线</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>绘制直线</translation>
    </message>
    <message>
        <source>Draw Curve</source>
        <translation>绘制曲线</translation>
    </message>
    <message>
        <source>Draw Polygon</source>
        <translation>绘制多边形</translation>
    </message>
    <message>
        <source>Draw Freehand</source>
        <translation>自由绘制</translation>
    </message>
    <message>
        <source>Draw Shape</source>
        <translation>绘制形状</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move End</source>
        <translation>移动端点</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Move Segment</source>
        <translation>移动线段</translation>
    </message>
    <message>
        <source>Turn Solid</source>
        <translation>旋转立体</translation>
    </message>
    <message>
        <source>Move Label</source>
        <translation>移动标签</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>删除点</translation>
    </message>
    <message>
        <source>Add Connected Shape</source>
        <translation>添加相连形状</translation>
    </message>
    <message>
        <source>Click each point. Click the first to close; Enter or a double-click ends.</source>
        <translation>依次单击各点。单击起点可闭合；按 Enter 或双击结束。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click to select, and again for what lies beneath. Drag to move; Alt copies. Double-click to type.</source>
        <translation>单击选择，再次单击选择下层元素。拖动可移动，按住 Alt 可复制。双击输入文本。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>连接线</translation>
    </message>
    <message>
        <source>Drag from one shape to another. Ctrl prevents gluing.</source>
        <translation>从一个形状拖到另一个形状。按住 Ctrl 可不粘附。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Click and type, or drag out a box for the text to wrap in.</source>
        <translation>单击后输入，或拖出一个自动换行的文本框。</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Draw freehand. Esc puts the pen down.</source>
        <translation>自由绘制。按 Esc 放下画笔。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>截面</translation>
    </message>
    <message>
        <source>Click three points on a solid&apos;s vertices or edges to cut it.</source>
        <translation>在立体的顶点或棱上单击三个点以作截面。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Add Text</source>
        <translation>添加文本</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>That would add %L1 elements. The most at one time is %L2.</source>
        <translation>这将添加 %L1 个元素。一次最多 %L2 个。</translation>
    </message>
    <message>
        <source>Fillet</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Chamfer</source>
        <translation>倒角</translation>
    </message>
    <message>
        <source>%1 is too much for this corner. Type less.</source>
        <translation>%1 对这个角来说太大。请输入更小的值。</translation>
    </message>
    <message>
        <source>Those two would never meet in a corner.</source>
        <translation>这两条线不会相交成角。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>From the corner</source>
        <translation>距角点</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 放不下</translation>
    </message>
    <message>
        <source>Draw Arc</source>
        <translation>绘制圆弧</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Add Dimension</source>
        <translation>添加尺寸标注</translation>
    </message>
    <message>
        <source>First click what this is to work on, or select it.</source>
        <translation>请先单击或选中要处理的对象。</translation>
    </message>
    <message>
        <source>Trim or Extend</source>
        <translation>修剪或延伸</translation>
    </message>
    <message>
        <source>Click a piece to remove it, or drag across several. With Shift, extend an end.</source>
        <translation>单击一段将其删除，或拖过多段。按住 Shift 可延伸端点。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Click where to cut a line in two, or type how far that is from its end.</source>
        <translation>单击要把线一分为二的位置，或输入它到端点的距离。</translation>
    </message>
    <message>
        <source>Click a corner to round it, or two lines. Type the radius, or drag it out.</source>
        <translation>单击一个角或两条线来倒圆角。输入半径，或拖出半径。</translation>
    </message>
    <message>
        <source>Click a corner to cut it off, or two lines. Type the size, or drag it out.</source>
        <translation>单击一个角或两条线来倒角。输入大小，或拖出大小。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Point to one side, and click or type the distance. With nothing selected, first click a line; Shift takes one side.</source>
        <translation>指向一侧，然后单击或输入距离。未选中任何对象时，请先单击一条线；按住 Shift 只取一条边。</translation>
    </message>
    <message>
        <source>Mirror in a Line</source>
        <translation>沿直线镜像</translation>
    </message>
    <message>
        <source>Click the line to mirror in, or two points.</source>
        <translation>单击镜像轴，或单击两个点。</translation>
    </message>
    <message>
        <source>Rotate About a Point</source>
        <translation>绕点旋转</translation>
    </message>
    <message>
        <source>Click the centre. Then type the angle, or click a point and where it is to go.</source>
        <translation>单击中心。然后输入角度，或单击一个点及其目标位置。</translation>
    </message>
    <message>
        <source>Repeat in a Row</source>
        <translation>线性阵列</translation>
    </message>
    <message>
        <source>Click a point, where it comes next, and where the row ends. Or type the step, and how many.</source>
        <translation>单击一个点、它的下一个位置，以及这一排的终点。或输入间距和数量。</translation>
    </message>
    <message>
        <source>Repeat Round a Centre</source>
        <translation>环形阵列</translation>
    </message>
    <message>
        <source>Click the centre, and where the next one goes, or type how many. With Shift they fill only part of the turn.</source>
        <translation>单击中心和下一个副本的位置，或输入数量。按住 Shift 只填充部分圆周。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>There is no room for an offset of %1.</source>
        <translation>没有空间容纳 %1 的偏移。</translation>
    </message>
    <message>
        <source>That has too many sides for an offset of %1.</source>
        <translation>边数太多，无法偏移 %1。</translation>
    </message>
    <message>
        <source>At most %L1 things can be offset at once.</source>
        <translation>一次最多可偏移 %L1 个对象。</translation>
    </message>
    <message>
        <source>That is locked.</source>
        <translation>该元素已锁定。</translation>
    </message>
    <message>
        <source>This tool works on lines, arcs, polylines, rectangles and circles.</source>
        <translation>此工具适用于直线、圆弧、折线、矩形和圆。</translation>
    </message>
    <message>
        <source>Give a whole number from 2 to %L1.</source>
        <translation>请输入 2 到 %L1 之间的整数。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many &lt; angle</source>
        <translation>数量 &lt; 角度</translation>
    </message>
    <message>
        <source>Bend Arc</source>
        <translation>弯曲圆弧</translation>
    </message>
    <message>
        <source>Choose a point between the ends.</source>
        <translation>请选择两端之间的点。</translation>
    </message>
    <message>
        <source>From the end</source>
        <translation>距端点</translation>
    </message>
    <message>
        <source>Drag out the shape, or click for the usual size. Type 80x50 for an exact one. Shift makes it square.</source>
        <translation>拖出形状，或单击得到常规大小。输入 80x50 得到精确大小。按住 Shift 为正方形。</translation>
    </message>
    <message>
        <source>Drag a line, or click a chain until Esc. Type 300 or 300&lt;90 for an exact one. Shift holds steps of 15°.</source>
        <translation>拖出一条线，或连续单击直到按 Esc。输入 300 或 300&lt;90 得到精确的线。按住 Shift 以 15° 为步长。</translation>
    </message>
    <message>
        <source>Arc by Three Points</source>
        <translation>三点圆弧</translation>
    </message>
    <message>
        <source>Click both ends, and then a point between them, or type the radius.</source>
        <translation>单击两个端点，然后单击它们之间的一点，或输入半径。</translation>
    </message>
    <message>
        <source>Arc by Centre</source>
        <translation>圆心圆弧</translation>
    </message>
    <message>
        <source>Click the centre, the start and the end, or type the angle. A whole turn makes a circle.</source>
        <translation>单击圆心、起点和终点，或输入角度。转满一圈得到圆。</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>尺寸标注</translation>
    </message>
    <message>
        <source>Drag from a line or an arc to measure it. Or click two points or two lines, and then where it goes.</source>
        <translation>从直线或圆弧拖出以测量它。或单击两个点或两条线，再单击放置位置。</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>修剪</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延伸</translation>
    </message>
    <message>
        <source>Nothing lies ahead for that to reach.</source>
        <translation>前方没有可延伸到的对象。</translation>
    </message>
    <message>
        <source>Width x height</source>
        <translation>宽 x 高</translation>
    </message>
    <message>
        <source>Length &lt; angle</source>
        <translation>长度 &lt; 角度</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>时序图</translation>
    </message>
    <message>
        <source>Put in between (Ctrl: don’t)</source>
        <translation>插入其间（按 Ctrl 则不插入）</translation>
    </message>
    <message>
        <source>Put in Between</source>
        <translation>插入其间</translation>
    </message>
    <message>
        <source>Drag from one lifeline to another to add a message. Drag a message or a name to reorder it, and an empty spot to move the whole.</source>
        <translation>从一条生命线拖到另一条以添加消息。拖动消息或名称可调整顺序，拖动空白处可移动整体。</translation>
    </message>
    <message>
        <source>Enter goes on to the next participant. Then drag from one lifeline to another.</source>
        <translation>按 Enter 输入下一个参与者，然后从一条生命线拖到另一条。</translation>
    </message>
    <message>
        <source>Enter ends the text; Shift+Enter starts a new line. Tab goes on to the next text.</source>
        <translation>Enter 结束输入，Shift+Enter 换行，Tab 转到下一段文本。</translation>
    </message>
    <message>
        <source>Click a cell to select it, or double-click to type. Drag a row&apos;s dot to connect it, and its grip to move it.</source>
        <translation>单击选择单元格，双击输入。拖动行的圆点可连接，拖动其手柄可移动。</translation>
    </message>
    <message>
        <source>Tab goes to the next cell and Enter to the next row, adding rows at the end. Esc ends.</source>
        <translation>Tab 转到下一个单元格，Enter 转到下一行，到末尾时会添加行。Esc 结束。</translation>
    </message>
    <message>
        <source>Add Message</source>
        <translation>添加消息</translation>
    </message>
    <message>
        <source>Move Participant</source>
        <translation>移动参与者</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Resize Frame</source>
        <translation>调整片段范围</translation>
    </message>
    <message>
        <source>Add Participant</source>
        <translation>添加参与者</translation>
    </message>
    <message>
        <source>Move Row</source>
        <translation>移动行</translation>
    </message>
    <message>
        <source>Move Column</source>
        <translation>移动列</translation>
    </message>
    <message>
        <source>Size Row</source>
        <translation>调整行高</translation>
    </message>
    <message>
        <source>Size Column</source>
        <translation>调整列宽</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Fit to Text</source>
        <translation>适应文本</translation>
    </message>
    <message>
        <source>Type a member, such as “+ total(): Money”. Enter starts another, and Esc ends.</source>
        <translation>输入成员，例如“+ total(): Money”。Enter 开始下一个，Esc 结束。</translation>
    </message>
    <message>
        <source>Type a field, such as “id int PK”. Enter starts another, and Esc ends.</source>
        <translation>输入字段，例如“id int PK”。Enter 开始下一个，Esc 结束。</translation>
    </message>
    <message>
        <source>There is no such figure. Choose again, or press Esc.</source>
        <translation>不存在这样的图形。请重新选择，或按 Esc。</translation>
    </message>
    <message>
        <source>That is there already.</source>
        <translation>该对象已存在。</translation>
    </message>
    <message>
        <source>Move Slider</source>
        <translation>拖动滑块</translation>
    </message>
    <message>
        <source>“%1” follows what it is built on, so drag that instead.</source>
        <translation>“%1”随其所依赖的对象而动，请拖动那些对象。</translation>
    </message>
    <message>
        <source>Number of sides</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>比例系数</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>最大到</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Click the second point, or type 5 or 5&lt;60 for its distance and direction.</source>
        <translation>单击第二个点，或输入 5 或 5&lt;60 指定距离和方向。</translation>
    </message>
    <message>
        <source>Click the third point.</source>
        <translation>单击第三个点。</translation>
    </message>
    <message>
        <source>Click the next corner. Click the first again, or press Enter, to close.</source>
        <translation>单击下一个顶点。再次单击第一个顶点或按 Enter 即可闭合。</translation>
    </message>
    <message>
        <source>Click the next corner, or the arc that leads to it. Click the first corner to close.</source>
        <translation>单击下一个顶点，或通向它的弧。单击第一个顶点即可闭合。</translation>
    </message>
    <message>
        <source>Click the vertex.</source>
        <translation>单击角的顶点。</translation>
    </message>
    <message>
        <source>Click a point on the other arm.</source>
        <translation>单击另一条边上的点。</translation>
    </message>
    <message>
        <source>Click the centre.</source>
        <translation>单击中心。</translation>
    </message>
    <message>
        <source>Click a point that it goes through.</source>
        <translation>单击它经过的一个点。</translation>
    </message>
    <message>
        <source>Click where it ends. With Shift it goes the long way round.</source>
        <translation>单击终点。按住 Shift 取优弧。</translation>
    </message>
    <message>
        <source>Click the line, the segment or the side.</source>
        <translation>单击直线、线段或边。</translation>
    </message>
    <message>
        <source>Click the circle, the ellipse or the graph.</source>
        <translation>单击圆、椭圆或函数图象。</translation>
    </message>
    <message>
        <source>Click the line or the point to reflect in.</source>
        <translation>单击对称轴或对称中心。</translation>
    </message>
    <message>
        <source>Click a vector, or a point and then where it goes.</source>
        <translation>单击一个向量，或先单击一个点再单击它移到的位置。</translation>
    </message>
    <message>
        <source>Click a second graph, or where the area begins, or type that x.</source>
        <translation>单击第二个图象或区域的起点，或输入该处的 x。</translation>
    </message>
    <message>
        <source>Type the radius, or click to take it as shown. Or click a slider.</source>
        <translation>输入半径，或单击以采用所示的值。也可单击滑块。</translation>
    </message>
    <message>
        <source>Type the number of sides, or click to take it as shown.</source>
        <translation>输入边数，或单击以采用所示的值。</translation>
    </message>
    <message>
        <source>Type the ratio, such as 1:2, or click to take it as shown.</source>
        <translation>输入比，如 1:2，或单击以采用所示的值。</translation>
    </message>
    <message>
        <source>Type the angle, anticlockwise, or click to take it as shown. Or click a slider or an angle.</source>
        <translation>输入逆时针角度，或单击以采用所示的值。也可单击滑块或角。</translation>
    </message>
    <message>
        <source>Type the factor, or click to take it as shown. Or click a slider.</source>
        <translation>输入比例系数，或单击以采用所示的值。也可单击滑块。</translation>
    </message>
    <message>
        <source>Type AB, AC and BC, such as 5 4 3, and press Enter.</source>
        <translation>输入 AB、AC 和 BC，如 5 4 3，然后按 Enter。</translation>
    </message>
    <message>
        <source>Type AB, the angle at A, and AC, such as 5 60 3, and press Enter.</source>
        <translation>输入 AB、角 A 和 AC，如 5 60 3，然后按 Enter。</translation>
    </message>
    <message>
        <source>Type AB and the angles at A and B, such as 5 30 60, and press Enter.</source>
        <translation>输入 AB、角 A 和角 B，如 5 30 60，然后按 Enter。</translation>
    </message>
    <message>
        <source>Click how far the numbers go, or type the greatest.</source>
        <translation>单击刻度延伸到的位置，或输入最大值。</translation>
    </message>
    <message>
        <source>Click the other end, or type it. Shift leaves it out, and past the line&apos;s end there is none.</source>
        <translation>单击或输入另一个端点。按住 Shift 则不含该端点，超出数轴末端则为无穷。</translation>
    </message>
    <message>
        <source>Click where this side of the area is, or type that x.</source>
        <translation>单击区域这一侧的位置，或输入该处的 x。</translation>
    </message>
    <message>
        <source>Click two points, or drag from one to the other.</source>
        <translation>单击两个点，或从一点拖到另一点。</translation>
    </message>
    <message>
        <source>Click a segment or a side, or two points.</source>
        <translation>单击线段或边，或两个点。</translation>
    </message>
    <message>
        <source>Click a triangle, or three points.</source>
        <translation>单击三角形，或三个点。</translation>
    </message>
    <message>
        <source>Click a point and a line, in either order.</source>
        <translation>单击一个点和一条线，顺序不限。</translation>
    </message>
    <message>
        <source>Click where the first corner goes. Then type the three measures.</source>
        <translation>单击第一个顶点的位置，然后输入三个量。</translation>
    </message>
    <message>
        <source>Click the centre, the start and the end.</source>
        <translation>单击圆心、起点和终点。</translation>
    </message>
    <message>
        <source>Click a figure or a point. For several, select them before you take the tool.</source>
        <translation>单击图形或点。若有多个，请先选中再选用此工具。</translation>
    </message>
    <message>
        <source>Click inside what lines and arcs enclose, or click its corners in turn.</source>
        <translation>在线和弧围成的区域内单击，或依次单击它的顶点。</translation>
    </message>
    <message>
        <source>Click where 0 goes, and then how far the numbers go.</source>
        <translation>单击原点的位置，再单击刻度延伸到的位置。</translation>
    </message>
    <message>
        <source>Click a segment or a side, or two points. Do it again for two marks, or three.</source>
        <translation>单击线段或边，或两个点。重复操作可得两个或三个标记。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Click anywhere. On a line, a crossing, a middle or a centre, the point stays there. Ctrl leaves it free.</source>
        <translation>单击任意位置。点在线上、交点、中点或中心时会保持在那里。按住 Ctrl 则为自由点。</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>中点</translation>
    </message>
    <message>
        <source>Divide in a Ratio</source>
        <translation>定比分点</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>Circumcentre</source>
        <translation>外心</translation>
    </message>
    <message>
        <source>Incentre</source>
        <translation>内心</translation>
    </message>
    <message>
        <source>Orthocentre</source>
        <translation>垂心</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>Line Through Two Points</source>
        <translation>过两点的直线</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Height and Foot</source>
        <translation>高和垂足</translation>
    </message>
    <message>
        <source>Click a point and a side. Or click inside a triangle for all three heights.</source>
        <translation>单击一个点和一条边。在三角形内单击可得三条高。</translation>
    </message>
    <message>
        <source>Perpendicular Line</source>
        <translation>垂线</translation>
    </message>
    <message>
        <source>Parallel Line</source>
        <translation>平行线</translation>
    </message>
    <message>
        <source>Perpendicular Bisector</source>
        <translation>垂直平分线</translation>
    </message>
    <message>
        <source>Angle Bisector</source>
        <translation>角平分线</translation>
    </message>
    <message>
        <source>Click inside a polygon near a corner, or two lines, or three points.</source>
        <translation>在多边形内靠近顶点处单击，或单击两条线或三个点。</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>Click a point, and a circle, an ellipse or a graph. Or click two circles.</source>
        <translation>单击一个点，以及圆、椭圆或函数图象。也可单击两个圆。</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Click its three corners.</source>
        <translation>单击它的三个顶点。</translation>
    </message>
    <message>
        <source>Polygon on Points</source>
        <translation>过点的多边形</translation>
    </message>
    <message>
        <source>Click each corner, and then the first again.</source>
        <translation>依次单击各顶点，再单击第一个。</translation>
    </message>
    <message>
        <source>Regular Polygon</source>
        <translation>正多边形</translation>
    </message>
    <message>
        <source>Triangle by Three Sides</source>
        <translation>已知三边作三角形</translation>
    </message>
    <message>
        <source>Triangle by Two Sides and an Angle</source>
        <translation>已知两边及夹角作三角形</translation>
    </message>
    <message>
        <source>Triangle by a Side and Two Angles</source>
        <translation>已知两角及夹边作三角形</translation>
    </message>
    <message>
        <source>Circle by Centre and Point</source>
        <translation>圆（圆心和一点）</translation>
    </message>
    <message>
        <source>Click the centre, and a point that it goes through.</source>
        <translation>单击圆心和圆上的一个点。</translation>
    </message>
    <message>
        <source>Circle by Radius</source>
        <translation>圆（圆心和半径）</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>圆规</translation>
    </message>
    <message>
        <source>Click a segment or two points for the radius, and then the centre.</source>
        <translation>单击线段或两个点确定半径，再单击圆心。</translation>
    </message>
    <message>
        <source>Circle Through Three Points</source>
        <translation>过三点的圆</translation>
    </message>
    <message>
        <source>Incircle</source>
        <translation>内切圆</translation>
    </message>
    <message>
        <source>Semicircle</source>
        <translation>半圆</translation>
    </message>
    <message>
        <source>Arc About a Centre</source>
        <translation>圆弧（圆心和两点）</translation>
    </message>
    <message>
        <source>Arc Through Three Points</source>
        <translation>过三点的圆弧</translation>
    </message>
    <message>
        <source>Click the start, a point on the way, and the end.</source>
        <translation>单击起点、途经的一点和终点。</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Ellipse by Foci</source>
        <translation>椭圆（焦点）</translation>
    </message>
    <message>
        <source>Click both foci, and a point that it goes through.</source>
        <translation>单击两个焦点和椭圆上的一个点。</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Dilation</source>
        <translation>位似</translation>
    </message>
    <message>
        <source>Angle Mark</source>
        <translation>角标记</translation>
    </message>
    <message>
        <source>Click inside a polygon near a corner, or two lines, or three points. Click a mark for another arc.</source>
        <translation>在多边形内靠近顶点处单击，或单击两条线或三个点。单击已有标记可再加一条弧。</translation>
    </message>
    <message>
        <source>Equal Length Marks</source>
        <translation>等长标记</translation>
    </message>
    <message>
        <source>Parallel Marks</source>
        <translation>平行标记</translation>
    </message>
    <message>
        <source>Brace</source>
        <translation>大括号</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Click a polygon, a circle, a sector or a region.</source>
        <translation>单击多边形、圆、扇形或区域。</translation>
    </message>
    <message>
        <source>Shaded Region</source>
        <translation>填色区域</translation>
    </message>
    <message>
        <source>Hatched Region</source>
        <translation>斜线阴影区域</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Number Line</source>
        <translation>数轴</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Click one end on a number line. Shift leaves that end out.</source>
        <translation>在数轴上单击一个端点。按住 Shift 则不含该端点。</translation>
    </message>
    <message>
        <source>Area Under or Between Graphs</source>
        <translation>图象下方或之间的区域</translation>
    </message>
    <message>
        <source>Click a graph, or two, and then both sides of the area.</source>
        <translation>单击一个或两个图象，再单击区域的两侧。</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>Click where it goes. With Shift it is for an angle.</source>
        <translation>单击放置的位置。按住 Shift 则用于角度。</translation>
    </message>
    <message>
        <source>Another point is called %1. This one shows that too, but statements still call it %2.</source>
        <translation>另一个点已名为 %1。此点也这样显示，但在语句中仍叫 %2。</translation>
    </message>
    <message>
        <source>This text is live. Change its statement in the Geometry pane.</source>
        <translation>此文本随图形变化。请在“几何”面板中修改它的语句。</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>A class or an entity has no room for that many columns.</source>
        <translation>类或实体容纳不下这么多列。</translation>
    </message>
    <message>
        <source>A table can have at most %L1 columns and %L2 cells.</source>
        <translation>表格最多可有 %L1 列、%L2 个单元格。</translation>
    </message>
    <message>
        <source>Pasted as text, not as a diagram: %1</source>
        <translation>已粘贴为文本，而非图表：%1</translation>
    </message>
</context>
<context>
    <name>Trials</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 is locked.</source>
        <translation>%1 已锁定。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>then drag, to draw a line</source>
        <translation>然后拖动，绘制直线</translation>
    </message>
    <message>
        <source>then drag, to draw a box</source>
        <translation>然后拖动，绘制方框</translation>
    </message>
    <message>
        <source>to add a connected box</source>
        <translation>添加相连的方框</translation>
    </message>
    <message>
        <source>to find any command</source>
        <translation>查找任意命令</translation>
    </message>
    <message>
        <source>Start drawing</source>
        <translation>开始绘图</translation>
    </message>
    <message>
        <source>Or drag in a shape, place a solid, or drop a file here.</source>
        <translation>也可以拖入形状、放置立体，或将文件拖到这里。</translation>
    </message>
</context>
<context>
    <name>nearside::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>绘图</translation>
    </message>
</context>
<context>
    <name>nearside::ChoiceBox</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>nearside::ColorButton</name>
    <message>
        <source>Swatches</source>
        <translation>色板</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>无颜色</translation>
    </message>
    <message>
        <source>Colour code</source>
        <translation>颜色代码</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Type a colour such as #2563eb or teal.</source>
        <translation>请输入颜色，例如 #2563eb 或 teal。</translation>
    </message>
</context>
<context>
    <name>nearside::ConstructionList</name>
    <message>
        <source>undefined</source>
        <translation>未定义</translation>
    </message>
</context>
<context>
    <name>nearside::ConstructionView</name>
    <message>
        <source>Constructions</source>
        <translation>作图对象</translation>
    </message>
    <message>
        <source>What you construct is listed here. Use the tools, or type below. For example:</source>
        <translation>作出的对象会列在这里。请使用工具，或在下方输入。例如：</translation>
    </message>
</context>
<context>
    <name>nearside::Editor</name>
    <message>
        <source>That would lie beyond the edge of the page, a billion units out.</source>
        <translation>这将超出页面边界（十亿个单位）。</translation>
    </message>
    <message>
        <source>The active layer is locked or hidden. Choose another in the Layers pane.</source>
        <translation>当前图层已锁定或隐藏。请在“图层”面板中选择其他图层。</translation>
    </message>
    <message>
        <source>A diagram needs at least one page.</source>
        <translation>一个图表至少要有一页。</translation>
    </message>
    <message>
        <source>A diagram can have at most %L1 pages.</source>
        <translation>一个图表最多可有 %L1 页。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>A table can have at most %L1 columns and %L2 cells, and a sequence %L3 participants.</source>
        <translation>表格最多可有 %L1 列、%L2 个单元格，时序图最多可有 %L3 个参与者。</translation>
    </message>
</context>
<context>
    <name>nearside::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>当前页</translation>
    </message>
    <message>
        <source>All %1 pages</source>
        <translation>全部 %1 页</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>As the page</source>
        <translation>与页面相同</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>范围(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>背景(&amp;B)</translation>
    </message>
    <message>
        <source>%L1 × %L2</source>
        <translation>%L1 × %L2</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 毫米</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>A file for each page.
The first is %1.</source>
        <translation>每页一个文件。
第一页为 %1。</translation>
    </message>
    <message>
        <source>The first page is %1.</source>
        <translation>第一页为 %1。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>Not exported: %1</source>
        <translation>未能导出：%1</translation>
    </message>
    <message>
        <source>Not exported: there is not enough memory</source>
        <translation>未能导出：内存不足</translation>
    </message>
    <message>
        <source>That is the diagram&apos;s own file. Choose another name.</source>
        <translation>这是图表自身的文件。请选择其他名称。</translation>
    </message>
    <message>
        <source>&amp;Include what doesn&apos;t show</source>
        <translation>包含不可见的内容(&amp;I)</translation>
    </message>
    <message>
        <source>Hidden layers, and in a picture that reopens, the other pages and covered text</source>
        <translation>隐藏的图层；对于可重新打开的图片，还包括其他页面和被遮住的文字</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未包含</translation>
    </message>
    <message>
        <source>Hidden layers are left out.</source>
        <translation>不包含隐藏的图层。</translation>
    </message>
    <message>
        <source>The other pages are left out.</source>
        <translation>不包含其他页面。</translation>
    </message>
    <message>
        <source>Text and parts of pictures that cannot be seen were left out.</source>
        <translation>看不见的文字和图片部分未包含在内。</translation>
    </message>
    <message>
        <source>Other programs&apos; own data was left out.</source>
        <translation>其他程序的自有数据未包含在内。</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已导出。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>The first page: %1</source>
        <translation>第一页：%1</translation>
    </message>
</context>
<context>
    <name>nearside::ExportSizing</name>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>As the page</source>
        <translation>与页面相同</translation>
    </message>
    <message>
        <source>%1 landscape</source>
        <translation>%1 横向</translation>
    </message>
    <message>
        <source>%1 portrait</source>
        <translation>%1 纵向</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>布局(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>缩放(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>分辨率(&amp;R)</translation>
    </message>
</context>
<context>
    <name>nearside::FindBar</name>
    <message>
        <source>Find text</source>
        <translation>查找文本</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>第 %L1 个，共 %L2 个</translation>
    </message>
    <message>
        <source>Only on hidden layers</source>
        <translation>仅在隐藏图层上有匹配</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全字匹配</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Locked, and left alone. %1</source>
        <translation>已锁定，未更改。%1</translation>
    </message>
    <message>
        <source>No more matches</source>
        <translation>没有更多匹配项</translation>
    </message>
    <message>
        <source>Replaced: %L1</source>
        <translation>已替换：%L1</translation>
    </message>
    <message>
        <source>Locked, and left: %L1</source>
        <translation>已锁定而未替换：%L1</translation>
    </message>
    <message>
        <source>Hidden, and left: %L1</source>
        <translation>已隐藏而未替换：%L1</translation>
    </message>
    <message>
        <source>A name, and left alone. %1</source>
        <translation>这是名称，未更改。%1</translation>
    </message>
    <message>
        <source>Names, and left: %L1</source>
        <translation>名称而未替换：%L1</translation>
    </message>
</context>
<context>
    <name>nearside::GeometryDock</name>
    <message>
        <source>&amp;Edit Definition</source>
        <translation>编辑定义(&amp;E)</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何</translation>
    </message>
    <message>
        <source>Go to the Geometry &amp;Input</source>
        <translation>转到几何输入栏(&amp;I)</translation>
    </message>
</context>
<context>
    <name>nearside::GeometryPane</name>
    <message>
        <source>Input line</source>
        <translation>输入栏</translation>
    </message>
    <message>
        <source>Type a statement, and press Enter</source>
        <translation>输入语句后按 Enter</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>Coordinates: page, in cm</source>
        <translation>坐标：页面，厘米</translation>
    </message>
    <message>
        <source>Coordinates: %1</source>
        <translation>坐标：%1</translation>
    </message>
    <message>
        <source>That is locked.</source>
        <translation>该元素已锁定。</translation>
    </message>
</context>
<context>
    <name>nearside::GuideDragger</name>
    <message>
        <source>A page can have at most %L1 guides each way.</source>
        <translation>每页每个方向最多可有 %L1 条参考线。</translation>
    </message>
    <message>
        <source>Move Guide</source>
        <translation>移动参考线</translation>
    </message>
    <message>
        <source>Remove Guide</source>
        <translation>删除参考线</translation>
    </message>
    <message>
        <source>Add Guide</source>
        <translation>添加参考线</translation>
    </message>
</context>
<context>
    <name>nearside::Inspector</name>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Sort of new element</source>
        <translation>新元素的类型</translation>
    </message>
    <message>
        <source>Page background</source>
        <translation>页面背景</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1（已锁定）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln elements</source>
        <translation>
            <numerusform>%Ln 个元素</numerusform>
        </translation>
    </message>
    <message>
        <source>Page setup</source>
        <translation>页面设置</translation>
    </message>
    <message>
        <source>Paper, scale, unit and grid</source>
        <translation>纸张、比例、单位和网格</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>设置…</translation>
    </message>
</context>
<context>
    <name>nearside::InspectorForm</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start X</source>
        <translation>起点 X</translation>
    </message>
    <message>
        <source>Start Y</source>
        <translation>起点 Y</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>End X</source>
        <translation>终点 X</translation>
    </message>
    <message>
        <source>End Y</source>
        <translation>终点 Y</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>W</source>
        <comment>width</comment>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>H</source>
        <comment>height</comment>
        <translation>高</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>Stroke colour</source>
        <translation>线条颜色</translation>
    </message>
    <message>
        <source>Stroke width</source>
        <translation>线条宽度</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>线型</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Start arrowhead</source>
        <translation>起点箭头</translation>
    </message>
    <message>
        <source>End arrowhead</source>
        <translation>终点箭头</translation>
    </message>
    <message>
        <source>Arrowhead size</source>
        <translation>箭头大小</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>走线</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Fill colour</source>
        <translation>填充颜色</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>圆角半径</translation>
    </message>
    <message>
        <source>Sans-serif</source>
        <translation>无衬线</translation>
    </message>
    <message>
        <source>Serif</source>
        <translation>衬线</translation>
    </message>
    <message>
        <source>Monospace</source>
        <translation>等宽</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>文本颜色</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Text alignment</source>
        <translation>文本对齐</translation>
    </message>
    <message>
        <source>Place of the text</source>
        <translation>文本位置</translation>
    </message>
    <message>
        <source>Wrap text</source>
        <translation>自动换行</translation>
    </message>
    <message>
        <source>Vertical alignment</source>
        <translation>垂直对齐</translation>
    </message>
    <message>
        <source>Move End</source>
        <translation>移动端点</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>更改形状</translation>
    </message>
    <message>
        <source>Own</source>
        <comment>an outline that is not in the catalogue</comment>
        <translation>自定</translation>
    </message>
    <message>
        <source>Own pattern…</source>
        <translation>自定义样式…</translation>
    </message>
    <message>
        <source>Dashes and gaps in turn, in stroke widths</source>
        <translation>线段与间隔交替，以线宽为单位</translation>
    </message>
    <message>
        <source>Dash pattern</source>
        <translation>虚线样式</translation>
    </message>
    <message>
        <source>Type up to %1 numbers from 0 to %2, such as 8 2 1 2</source>
        <translation>最多输入 %1 个 0 到 %2 之间的数，例如 8 2 1 2</translation>
    </message>
    <message>
        <source>Line ends</source>
        <translation>线条端点</translation>
    </message>
    <message>
        <source>Line corners</source>
        <translation>线条拐角</translation>
    </message>
    <message>
        <source>Dashes, ends and corners</source>
        <translation>虚线、端点和拐角</translation>
    </message>
    <message>
        <source>Line jumps</source>
        <translation>跨线</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Other</source>
        <comment>relation</comment>
        <translation>其他</translation>
    </message>
    <message>
        <source>Wrap in…</source>
        <translation>放入片段…</translation>
    </message>
    <message>
        <source>Kind of frame</source>
        <translation>片段类型</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Alignment in cells</source>
        <translation>单元格内对齐</translation>
    </message>
    <message>
        <source>A range must end above its start.</source>
        <translation>范围的终点必须大于起点。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数位数</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Marks: %1</source>
        <translation>标记数：%1</translation>
    </message>
    <message>
        <source>%1 axis</source>
        <translation>%1 轴</translation>
    </message>
    <message>
        <source>Least %1</source>
        <translation>%1 最小值</translation>
    </message>
    <message>
        <source>Greatest %1</source>
        <translation>%1 最大值</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>%1 轴单位长度</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Grid of the axes</source>
        <translation>坐标网格</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>阴影线</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑动条</translation>
    </message>
    <message>
        <source>Slider from</source>
        <translation>滑动条起点</translation>
    </message>
    <message>
        <source>Slider to</source>
        <translation>滑动条终点</translation>
    </message>
    <message>
        <source>Slider step</source>
        <translation>滑动条步长</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Point x</source>
        <translation>点的 x 坐标</translation>
    </message>
    <message>
        <source>Point y</source>
        <translation>点的 y 坐标</translation>
    </message>
</context>
<context>
    <name>nearside::LayersPane</name>
    <message>
        <source>Base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Layer name</source>
        <translation>图层名称</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>新建图层</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Move Selection to This Layer</source>
        <translation>将所选内容移到此图层</translation>
    </message>
    <message>
        <source>Remove Layer, Keep Its Contents</source>
        <translation>删除图层并保留其内容</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>隐藏图层</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>显示图层</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>解锁图层</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>锁定图层</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>已显示</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Not locked</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移动图层</translation>
    </message>
</context>
<context>
    <name>nearside::MainWindow</name>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>nearside::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>nearside::NumberField</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的数。</translation>
    </message>
</context>
<context>
    <name>nearside::PageSetupDialog</name>
    <message>
        <source>Pri&amp;nt the grid</source>
        <translation>打印网格(&amp;N)</translation>
    </message>
    <message>
        <source>Page Setup</source>
        <translation>页面设置</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>%1 landscape</source>
        <translation>%1 横向</translation>
    </message>
    <message>
        <source>%1 portrait</source>
        <translation>%1 纵向</translation>
    </message>
    <message>
        <source>None: an endless canvas</source>
        <translation>无：无限画布</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>其他尺寸</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>Paper width</source>
        <translation>纸张宽度</translation>
    </message>
    <message>
        <source>W</source>
        <comment>width</comment>
        <translation>宽</translation>
    </message>
    <message>
        <source>Paper height</source>
        <translation>纸张高度</translation>
    </message>
    <message>
        <source>H</source>
        <comment>height</comment>
        <translation>高</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>比例(&amp;S)</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>磅</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Margins</source>
        <translation>页边距(&amp;M)</translation>
    </message>
    <message>
        <source>Left margin</source>
        <translation>左边距</translation>
    </message>
    <message>
        <source>Right margin</source>
        <translation>右边距</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>上边距</translation>
    </message>
    <message>
        <source>Bottom margin</source>
        <translation>下边距</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点阵</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等轴测</translation>
    </message>
    <message>
        <source>Millimetre</source>
        <translation>毫米格</translation>
    </message>
    <message>
        <source>Grid spacing</source>
        <translation>网格间距</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>Type a scale such as 1:50, 50 or 2:1.</source>
        <translation>请输入比例，例如 1:50、50 或 2:1。</translation>
    </message>
    <message>
        <source>The margins leave no room on the paper.</source>
        <translation>页边距没有在纸张上留下空间。</translation>
    </message>
    <message>
        <source>The drawing overflows this paper.</source>
        <translation>图形超出了这张纸。</translation>
    </message>
    <message>
        <source>What is drawn keeps its size on paper, so its lengths will read differently.</source>
        <translation>已绘制的内容在纸上大小不变，因此其长度读数会改变。</translation>
    </message>
    <message>
        <source>&amp;Black and white</source>
        <translation>黑白(&amp;B)</translation>
    </message>
    <message>
        <source>Black lines, and hatching in place of colour</source>
        <translation>黑色线条，以阴影线代替颜色</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
</context>
<context>
    <name>nearside::PageTabs</name>
    <message>
        <source>Page name</source>
        <translation>页面名称</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>新建页面</translation>
    </message>
    <message>
        <source>Rename Page</source>
        <translation>重命名页面</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>New Page</source>
        <translation>新建页面</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Duplicate Page</source>
        <translation>复制页面</translation>
    </message>
    <message>
        <source>Delete Page</source>
        <translation>删除页面</translation>
    </message>
    <message>
        <source>Move Page</source>
        <translation>移动页面</translation>
    </message>
    <message>
        <source>&amp;New Page</source>
        <translation>新建页面(&amp;N)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Move L&amp;eft</source>
        <translation>左移(&amp;E)</translation>
    </message>
    <message>
        <source>Move R&amp;ight</source>
        <translation>右移(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>所有页面</translation>
    </message>
</context>
<context>
    <name>nearside::PlaceButton</name>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Place the solid on the canvas</source>
        <translation>将立体放到画布上</translation>
    </message>
    <message>
        <source>Click to place the solid on the canvas, or drag it there</source>
        <translation>单击将立体放到画布上，或直接拖过去</translation>
    </message>
</context>
<context>
    <name>nearside::PointsModel</name>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>This point is no corner of the solid</source>
        <translation>该点不是立体的顶点</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>“%1” is not a number within ±1e9.</source>
        <translation>“%1”不是 ±1e9 以内的数。</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways; write %2 for thousands, or %3 for decimals.</source>
        <translation>“%1”有两种读法：表示千位请写 %2，表示小数请写 %3。</translation>
    </message>
</context>
<context>
    <name>nearside::PointsPage</name>
    <message>
        <source>Points left out: %1 repeated, %2 inner.</source>
        <translation>已忽略的点：重复 %1 个，内部 %2 个。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Replace the points with those on the clipboard, one to a row</source>
        <translation>用剪贴板中的点替换，每行一个点</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Replace the points with those of a text, JSON, OBJ, OFF or STL file</source>
        <translation>用文本、JSON、OBJ、OFF 或 STL 文件中的点替换</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Tolerance: what counts as equal, as a fraction of the solid&apos;s size</source>
        <translation>容差：视为相等的误差，以立体大小的比例表示</translation>
    </message>
    <message>
        <source>Open Points or a Mesh</source>
        <translation>打开点集或网格</translation>
    </message>
    <message>
        <source>Solids (*.txt *.csv *.tsv *.xyz *.json *.obj *.off *.stl);;All files (*)</source>
        <translation>立体 (*.txt *.csv *.tsv *.xyz *.json *.obj *.off *.stl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>One such place is (%1, %2, %3).</source>
        <translation>其中一处位于 (%1, %2, %3)。</translation>
    </message>
    <message>
        <source>Only a convex solid can be drawn.</source>
        <translation>只能绘制凸的立体。</translation>
    </message>
    <message>
        <source>Show Its Convex Hull</source>
        <translation>显示其凸包</translation>
    </message>
    <message>
        <source>The smallest convex solid that holds the mesh</source>
        <translation>包含该网格的最小凸立体</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>nearside::Ruler</name>
    <message>
        <source>Top ruler</source>
        <translation>顶部标尺</translation>
    </message>
    <message>
        <source>Left ruler</source>
        <translation>左侧标尺</translation>
    </message>
    <message>
        <source>Drag out a guide. Drag it back to remove it.</source>
        <translation>拖出参考线。拖回标尺即可删除。</translation>
    </message>
</context>
<context>
    <name>nearside::SectionPage</name>
    <message>
        <source>Remove all</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>A vertex: A</source>
        <translation>顶点：A</translation>
    </message>
    <message>
        <source>A midpoint: BB1</source>
        <translation>中点：BB1</translation>
    </message>
    <message>
        <source>Coordinates: 5, -5, 0</source>
        <translation>坐标：5, -5, 0</translation>
    </message>
    <message>
        <source>A vertex, two vertices for the point midway, or three coordinates</source>
        <translation>一个顶点、两个顶点（取中点）或三个坐标</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>点 %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切割</translation>
    </message>
    <message>
        <source>A section needs three points.</source>
        <translation>截面需要三个点。</translation>
    </message>
    <message>
        <source>“%1” is not a vertex, two vertices or three coordinates.</source>
        <translation>“%1”不是一个顶点、两个顶点或三个坐标。</translation>
    </message>
    <message>
        <source>The three points lie on one line.</source>
        <translation>这三点共线。</translation>
    </message>
    <message>
        <source>That plane does not cut the solid.</source>
        <translation>该平面与立体不相交。</translation>
    </message>
    <message>
        <source>%1 sides, area %2</source>
        <translation>%1 条边，面积 %2</translation>
    </message>
</context>
<context>
    <name>nearside::Session</name>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Your edits would not survive a crash, so save often. %1</source>
        <translation>程序崩溃时编辑将无法恢复，请经常保存。%1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Some things were approximated or repaired.</source>
        <translation>部分内容已作近似处理或修复。</translation>
    </message>
    <message>
        <source>unsaved work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>The file has changed on disk, and no longer opens. %1</source>
        <translation>磁盘上的文件已更改，现已无法打开。%1</translation>
    </message>
    <message>
        <source>Some unsaved work was found damaged, and set aside. %1</source>
        <translation>部分未保存的内容已损坏，已另行存放。%1</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>已恢复未保存的内容。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>未能保存。%1</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The file has been moved or deleted. Save the diagram to keep it.</source>
        <translation>文件已被移动或删除。请保存图表以免丢失。</translation>
    </message>
    <message>
        <source>Reloading %1…</source>
        <translation>正在重新加载 %1…</translation>
    </message>
    <message>
        <source>The file has changed on disk, and you have unsaved edits.</source>
        <translation>磁盘上的文件已更改，而您还有未保存的编辑。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Save Mine As…</source>
        <translation>将我的版本另存为…</translation>
    </message>
    <message>
        <source>Discard Mine and Reload</source>
        <translation>放弃我的版本并重新加载</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation>磁盘上的文件已更改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The file has changed on disk, and is no longer a Nearside diagram.</source>
        <translation>文件在磁盘上已更改，不再是 Nearside 图表。</translation>
    </message>
    <message>
        <source>Some unsaved edits were not kept, and could not be recovered.</source>
        <translation>部分未保存的修改没有留存，无法恢复。</translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on disk. Undo brings back the version before</source>
        <translation>%1 在磁盘上已更改，已重新加载。撤销可恢复之前的版本</translation>
    </message>
    <message>
        <source>Part of your unsaved work has been recovered. Some edits may be missing.</source>
        <translation>已恢复部分未保存的工作。可能缺少一些修改。</translation>
    </message>
    <message>
        <source>The file is a bare line or list, which cannot hold this drawing. Save it under a new name.</source>
        <translation>该文件是单条线或列表，无法容纳此图。请用新名称保存。</translation>
    </message>
    <message>
        <source>The file has been emptied. Save the diagram to keep it.</source>
        <translation>文件已被清空。请保存图表以免丢失。</translation>
    </message>
</context>
<context>
    <name>nearside::ShapePalette</name>
    <message>
        <source>Search shapes</source>
        <translation>搜索形状</translation>
    </message>
    <message>
        <source>No shape matches.</source>
        <translation>没有匹配的形状。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Tables and UML</source>
        <translation>表格与 UML</translation>
    </message>
</context>
<context>
    <name>nearside::SheetPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Drawing the preview…</source>
        <translation>正在生成预览…</translation>
    </message>
</context>
<context>
    <name>nearside::SolidDock</name>
    <message>
        <source>Solid</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>Go to t&amp;he Solid</source>
        <translation>转到立体(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Fold the Solid Pane</source>
        <translation>折叠立体面板(&amp;F)</translation>
    </message>
    <message>
        <source>F&amp;loat the Solid Pane</source>
        <translation>浮动立体面板(&amp;L)</translation>
    </message>
    <message>
        <source>Fill the &amp;Window with the Solid</source>
        <translation>让立体充满窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Close the Solid Pane</source>
        <translation>关闭立体面板</translation>
    </message>
    <message>
        <source>Back to the Drawing</source>
        <translation>返回绘图</translation>
    </message>
    <message>
        <source>Esc, or a double-click on the solid</source>
        <translation>按 Esc，或双击立体</translation>
    </message>
    <message>
        <source>Unfold the Solid Pane</source>
        <translation>展开立体面板</translation>
    </message>
    <message>
        <source>Dock the Solid Pane</source>
        <translation>停靠立体面板</translation>
    </message>
</context>
<context>
    <name>nearside::SolidPane</name>
    <message>
        <source>Choose a solid</source>
        <translation>选择立体</translation>
    </message>
    <message>
        <source>From points…</source>
        <translation>由点生成…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Return to the first angle and zoom</source>
        <translation>恢复初始角度和缩放</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>截面</translation>
    </message>
    <message>
        <source>1 face visible</source>
        <translation>可见 1 个面</translation>
    </message>
    <message>
        <source>%1 faces visible</source>
        <translation>可见 %1 个面</translation>
    </message>
</context>
<context>
    <name>nearside::SolidView</name>
    <message>
        <source>Solid</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>Drag to turn the solid; Shift keeps it upright. Arrow keys turn it too, and the wheel zooms. Double-click to fill the window, or to come back.</source>
        <translation>拖动可旋转立体，按住 Shift 保持直立。方向键也可旋转，滚轮可缩放。双击可充满窗口或返回。</translation>
    </message>
    <message>
        <source>Drag to turn. Shift keeps it upright.</source>
        <translation>拖动可旋转，按住 Shift 保持直立。</translation>
    </message>
</context>
<context>
    <name>nearside::StatementBox</name>
    <message>
        <source>Redefine</source>
        <translation>重新定义</translation>
    </message>
    <message>
        <source>Construct</source>
        <translation>作图</translation>
    </message>
    <message>
        <source>%1 does not exist at the moment.</source>
        <translation>%1 目前不存在。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (defined anew)</source>
        <translation>%1（重新定义）</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>另外还有 %L1 个</translation>
    </message>
</context>
<context>
    <name>nearside::StatementField</name>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
</context>
<context>
    <name>nearside::TextLink</name>
    <message>
        <source>This is too much to draw as you type. Save it as a file, and open that.</source>
        <translation>内容太多，无法边输入边绘制。请将其保存为文件后再打开。</translation>
    </message>
    <message>
        <source>This is DOT. Paste it on the drawing, and it shows here as Mermaid.</source>
        <translation>这是 DOT。请将其粘贴到绘图中，它会在此显示为 Mermaid。</translation>
    </message>
    <message>
        <source>The drawing cannot take this change.</source>
        <translation>无法将此更改应用到绘图。</translation>
    </message>
    <message>
        <source>Type Text</source>
        <translation>输入文本</translation>
    </message>
</context>
<context>
    <name>nearside::TextPane</name>
    <message>
        <source>Lay Out</source>
        <translation>自动布局</translation>
    </message>
    <message>
        <source>The diagram as Mermaid text</source>
        <translation>图表的 Mermaid 文本</translation>
    </message>
    <message>
        <source>Arrange the whole page afresh, in the direction that the text gives</source>
        <translation>按文本给出的方向重新排列整个页面</translation>
    </message>
    <message>
        <source>This page is too large to show as text. Export it as Mermaid instead.</source>
        <translation>此页面太大，无法显示为文本。请改为导出为 Mermaid。</translation>
    </message>
    <message>
        <source>Type Mermaid here, and it is drawn as you type. For example:</source>
        <translation>在此输入 Mermaid，图表会随输入绘制。例如：</translation>
    </message>
    <message>
        <source>Mermaid Text</source>
        <translation>Mermaid 文本</translation>
    </message>
    <message>
        <source>Go to the &amp;Mermaid Text</source>
        <translation>转到 Mermaid 文本(&amp;M)</translation>
    </message>
</context>
<context>
    <name>nearside::Toggle</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>nearside::Toolbox</name>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>Enter ends the text; Shift+Enter starts a new line. Ctrl+B is bold, and Ctrl+I italic.</source>
        <translation>Enter 结束输入，Shift+Enter 换行。Ctrl+B 为粗体，Ctrl+I 为斜体。</translation>
    </message>
    <message>
        <source>Drag the lower round handle to turn the solid; Shift keeps it upright. Double-click a name to change it.</source>
        <translation>拖动下方的圆形控制点可旋转立体，按住 Shift 保持直立。双击名称可修改。</translation>
    </message>
    <message>
        <source>“%1” is no amount that fits here. Correct it, or press Esc.</source>
        <translation>“%1”在此处不是有效的数值。请更正，或按 Esc。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>%1 $x^2$ is a formula.</source>
        <translation>%1$x^2$ 是公式。</translation>
    </message>
</context>
<context>
    <name>nearside::ViewPage</name>
    <message>
        <source>Hidden edges</source>
        <translation>隐藏的棱</translation>
    </message>
    <message>
        <source>Vertex names</source>
        <translation>顶点名称</translation>
    </message>
    <message>
        <source>Line drawing</source>
        <translation>线框图</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>明暗着色</translation>
    </message>
    <message>
        <source>Coloured faces</source>
        <translation>彩色面</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正投影</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等轴测</translation>
    </message>
    <message>
        <source>Oblique (cabinet)</source>
        <translation>斜二测</translation>
    </message>
    <message>
        <source>Dash the edges behind the solid, or leave them out</source>
        <translation>用虚线画出被遮挡的棱，或将其省略</translation>
    </message>
    <message>
        <source>Normals and culling</source>
        <translation>法线与剔除</translation>
    </message>
    <message>
        <source>A face is drawn when its outward normal points to the viewer&apos;s side of it</source>
        <translation>当面的外法线朝向观察者一侧时，才绘制该面</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Turn about %1</source>
        <translation>绕 %1 轴旋转</translation>
    </message>
    <message>
        <source>The solid is turned about X, then Y, then Z</source>
        <translation>立体依次绕 X、Y、Z 轴旋转</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正视</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左视</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右视</translation>
    </message>
</context>
<context>
    <name>nearside::Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
</TS>
