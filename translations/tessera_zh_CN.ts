<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>tessera</name>
    <message>
        <source>                 %1 holes of %2; largest deviation %3 mm</source>
        <translation>                 孔数 %1/%2；最大偏差 %3 mm</translation>
    </message>
    <message>
        <source>    %1 as CCS: commands %2, parameters %3, whole %4, LCS %5; confidence AUC %6</source>
        <translation>    %1 个按 CCS 比较：命令 %2，参数 %3，完整序列 %4，LCS %5；置信度 AUC %6</translation>
    </message>
    <message>
        <source> Check the key.</source>
        <translation> 请检查密钥。</translation>
    </message>
    <message>
        <source> No key was sent: save one in the model settings, or set TESSERA_API_KEY.</source>
        <translation> 未发送密钥：请在模型设置中保存密钥，或设置 TESSERA_API_KEY。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source> tokens</source>
        <translation> 个 token</translation>
    </message>
    <message>
        <source>%1  (floor %2)</source>
        <translation>%1（下限 %2）</translation>
    </message>
    <message>
        <source>%1 (%2, port %3)</source>
        <translation>%1（%2，端口 %3）</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1（另有 %2 项）</translation>
    </message>
    <message>
        <source>%1 (model-written; %2)</source>
        <translation>%1（由模型撰写；%2）</translation>
    </message>
    <message>
        <source>%1 It is left as it is: choose another name.</source>
        <translation>%1该文件保持不变，请选择其他名称。</translation>
    </message>
    <message>
        <source>%1 It would be replaced, so choose another name.</source>
        <translation>%1该文件会被覆盖，请选择其他名称。</translation>
    </message>
    <message>
        <source>%1 Left out:
%2</source>
        <translation>%1 已略过：
%2</translation>
    </message>
    <message>
        <source>%1 across flats</source>
        <translation>对边距 %1</translation>
    </message>
    <message>
        <source>%1 adds no material.</source>
        <translation>%1 未添加任何材料。</translation>
    </message>
    <message>
        <source>%1 answered %2 for %3.</source>
        <translation>%1 对 %3 的请求返回了 %2。</translation>
    </message>
    <message>
        <source>%1 answered %2: %3</source>
        <translation>%1 返回 %2：%3</translation>
    </message>
    <message>
        <source>%1 bodies   ·   %2</source>
        <translation>%1 个实体   ·   %2</translation>
    </message>
    <message>
        <source>%1 cannot be edited. %2</source>
        <translation>无法编辑 %1。%2</translation>
    </message>
    <message>
        <source>%1 changed since</source>
        <translation>%1 项此后已更改</translation>
    </message>
    <message>
        <source>%1 deep</source>
        <translation>深 %1</translation>
    </message>
    <message>
        <source>%1 did not build</source>
        <translation>%1 构建失败</translation>
    </message>
    <message>
        <source>%1 did not give a vector for each text.</source>
        <translation>%1 未为每段文本都返回向量。</translation>
    </message>
    <message>
        <source>%1 does not fix the size of that shape.</source>
        <translation>%1 不能确定该形状的尺寸。</translation>
    </message>
    <message>
        <source>%1 does not state the size and the SHA-256 of %2, so it cannot be checked.</source>
        <translation>%1 未提供 %2 的大小和 SHA-256，因此无法校验。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 从 %2 改为 %3</translation>
    </message>
    <message>
        <source>%1 from face to face</source>
        <translation>两面间距 %1</translation>
    </message>
    <message>
        <source>%1 has %2 parts: %3 in library.sqlite, %4 in training.jsonl, and %5 to review.</source>
        <translation>%1 共有 %2 个零件：%3 个在 library.sqlite 中，%4 个在 training.jsonl 中，%5 个待审核。</translation>
    </message>
    <message>
        <source>%1 has a clearance hole of %2 mm.</source>
        <translation>%1 的间隙孔为 %2 mm。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you opened it. Replace it with your version?</source>
        <translation>自打开以来，磁盘上的 %1 已被更改。是否用您的版本覆盖？</translation>
    </message>
    <message>
        <source>%1 has no reference. Name one after it.</source>
        <translation>%1 没有参考件。请在其后指定一个。</translation>
    </message>
    <message>
        <source>%1 has no such pitch.</source>
        <translation>%1 没有这种螺距。</translation>
    </message>
    <message>
        <source>%1 holds a run on %2. Choose another folder.</source>
        <translation>%1 中已有针对 %2 的运行结果。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 holds no annotations.</source>
        <translation>%1 中没有标注。</translation>
    </message>
    <message>
        <source>%1 holds no annotations. Give it to “tessera annotate” first.</source>
        <translation>%1 中没有标注。请先用“tessera annotate”处理。</translation>
    </message>
    <message>
        <source>%1 holds no records.</source>
        <translation>%1 中没有记录。</translation>
    </message>
    <message>
        <source>%1 holds no run.</source>
        <translation>%1 中没有运行结果。</translation>
    </message>
    <message>
        <source>%1 holds only straight extrusions of sketches, and the loops of this solid do not make it up.</source>
        <translation>%1 只能表示草图的直拉伸，而此实体无法由其轮廓拉伸构成。</translation>
    </message>
    <message>
        <source>%1 holds only straight extrusions of sketches, and “%2” is none.</source>
        <translation>%1 只能表示草图的直拉伸，而“%2”不属于此类。</translation>
    </message>
    <message>
        <source>%1 holds results that are not a benchmark&apos;s. Choose another folder.</source>
        <translation>%1 中存有并非来自基准测试的结果。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 holes of %2</source>
        <translation>%1 个 %2 的孔</translation>
    </message>
    <message>
        <source>%1 is %2, but runs from 0 to %3.</source>
        <translation>%1 为 %2，但其取值范围是 0 到 %3。</translation>
    </message>
    <message>
        <source>%1 is damaged, or does not hold weights from “tessera train”.</source>
        <translation>%1 已损坏，或不含由“tessera train”生成的权重。</translation>
    </message>
    <message>
        <source>%1 is drilled at its tap size, Ø%2, with no thread modelled.</source>
        <translation>%1 按螺纹底孔直径 Ø%2 钻孔，不对螺纹建模。</translation>
    </message>
    <message>
        <source>%1 is drilled to %2 mm for tapping. No thread is modelled.</source>
        <translation>%1 按 %2 mm 的螺纹底孔钻孔。不对螺纹建模。</translation>
    </message>
    <message>
        <source>%1 is from a run with other data or options. Repeat those, or delete it.</source>
        <translation>%1 来自使用其他数据或选项的训练。请沿用那些数据和选项，或删除该文件。</translation>
    </message>
    <message>
        <source>%1 is neither Text2CAD JSON (with “parts”) nor DeepCAD JSON (with “entities”).</source>
        <translation>%1 既不是 Text2CAD JSON（含“parts”），也不是 DeepCAD JSON（含“entities”）。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>%1 不是 UTF-8 文本。请将其保存为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>%1 is not a GGUF file.</source>
        <translation>%1 不是 GGUF 文件。</translation>
    </message>
    <message>
        <source>%1 is not a Tessera library.</source>
        <translation>%1 不是 Tessera 示例库。</translation>
    </message>
    <message>
        <source>%1 is not a Tessera library. Make one with “tessera library add”.</source>
        <translation>%1 不是 Tessera 示例库。请用“tessera library add”创建。</translation>
    </message>
    <message>
        <source>%1 is not a Tessera project.</source>
        <translation>%1 不是 Tessera 项目。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 is not closed.</source>
        <translation>%1 未闭合。</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 现为%2</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 已就绪</translation>
    </message>
    <message>
        <source>%1 is there already. Choose it by its whole name to replace it.</source>
        <translation>%1 已存在。如要覆盖，请用完整文件名选择它。</translation>
    </message>
    <message>
        <source>%1 left out. The first is %2</source>
        <translation>已略过 %1 项。第一项：%2</translation>
    </message>
    <message>
        <source>%1 loops</source>
        <translation>%1 个轮廓</translation>
    </message>
    <message>
        <source>%1 met</source>
        <translation>%1 项满足</translation>
    </message>
    <message>
        <source>%1 mm does not fit on these edges.</source>
        <translation>这些边上容纳不下 %1 mm 的尺寸。</translation>
    </message>
    <message>
        <source>%1 must be above zero, not %2.</source>
        <translation>%1必须大于零，不能为 %2。</translation>
    </message>
    <message>
        <source>%1 no longer has the case “%2”.</source>
        <translation>%1 中已没有用例“%2”。</translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation>%1 项未检查</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 cases, %3 s</source>
        <translation>%1/%2 个用例，%3 秒</translation>
    </message>
    <message>
        <source>%1 of %2 exemplars fit the model&apos;s context.</source>
        <translation>模型的上下文可容纳 %2 个示例中的 %1 个。</translation>
    </message>
    <message>
        <source>%1 of %2 parts, %3 s</source>
        <translation>%1/%2 个零件，%3 秒</translation>
    </message>
    <message>
        <source>%1 of %2 results. Each is on the left of its reference.</source>
        <translation>%1/%2 个结果。每个结果位于其参考件的左侧。</translation>
    </message>
    <message>
        <source>%1 of %2. Leave this open, and work on meanwhile.</source>
        <translation>%1 / %2。请保持此窗口打开，其间可继续工作。</translation>
    </message>
    <message>
        <source>%1 of its %2 faces are missing or elsewhere.</source>
        <translation>其 %2 个面中有 %1 个缺失或位置不符。</translation>
    </message>
    <message>
        <source>%1 of the largest flat face</source>
        <translation>最大平面的 %1</translation>
    </message>
    <message>
        <source>%1 of the model&apos;s values are not in the text, so they lie on its grid of %2 mm.</source>
        <translation>模型给出的值中有 %1 个未在文本中出现，因此取在其 %2 mm 的网格上。</translation>
    </message>
    <message>
        <source>%1 of the picked face</source>
        <translation>所选面的 %1</translation>
    </message>
    <message>
        <source>%1 parts wait for review. Open %2 in the window.</source>
        <translation>有 %1 个零件待审核。请在窗口中打开 %2。</translation>
    </message>
    <message>
        <source>%1 redirects to another address, which Tessera does not follow. Set the endpoint to that address.</source>
        <translation>%1 重定向到另一地址，而 Tessera 不跟随重定向。请将端点设为该地址。</translation>
    </message>
    <message>
        <source>%1 removes no material.</source>
        <translation>%1 未去除任何材料。</translation>
    </message>
    <message>
        <source>%1 results have no answer or no reference. The first: %2</source>
        <translation>有 %1 个结果缺少回答或参考件。第一个：%2</translation>
    </message>
    <message>
        <source>%1 sent more than the size that it stated.</source>
        <translation>%1 发送的数据超过了其声明的大小。</translation>
    </message>
    <message>
        <source>%1 unmet</source>
        <translation>%1 项未满足</translation>
    </message>
    <message>
        <source>%1 was written by a newer Tessera.</source>
        <translation>%1 由更新版本的 Tessera 写入。</translation>
    </message>
    <message>
        <source>%1 would be replaced. Choose another folder.</source>
        <translation>%1 会被覆盖。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 – Tessera</source>
        <translation>%1 – Tessera</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1% sure</source>
        <translation>置信度 %1%</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 cases; DST&apos;s VSR %3, IoU %4, CD %5, ECD %6; true-size IoU %7</source>
        <translation>%1：%2 个用例；DST 的 VSR %3，IoU %4，CD %5，ECD %6；实际尺寸 IoU %7</translation>
    </message>
    <message>
        <source>%1: Another exemplar has this id.</source>
        <translation>%1：另一个示例已使用此 id。</translation>
    </message>
    <message>
        <source>&amp;About Tessera</source>
        <translation>关于 Tessera(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>接受(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add This Part…</source>
        <translation>添加此零件(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Also the %1 equal ones</source>
        <translation>同时修改另外 %1 个相同轮廓(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Also the equal one</source>
        <translation>同时修改另一个相同轮廓(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Ask the Model</source>
        <translation>询问模型(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>仰视图(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Caption Loops with the Model</source>
        <translation>用模型描述轮廓(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Compare with a Reference…</source>
        <translation>与参考件比较(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Draft with TCADGen</source>
        <translation>用 TCADGen 起草(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Endpoint</source>
        <translation>端点(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Home View</source>
        <translation>默认视图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>英寸(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>密钥(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Leave This Part Out</source>
        <translation>略过此零件(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左视图(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>示例库(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Local Model…</source>
        <translation>本地模型(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Look Again</source>
        <translation>重新查找(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Millimetres</source>
        <translation>毫米(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Model Settings…</source>
        <translation>模型设置(&amp;M)…</translation>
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
        <source>&amp;Part</source>
        <translation>零件(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>提供方(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>&amp;Refine the Draft with the Model</source>
        <translation>用模型完善草稿(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Resume from %1</source>
        <translation>从 %1 处继续(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右视图(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>剖切(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>俯视图(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Unload the Local Model</source>
        <translation>从内存卸载本地模型(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Use Another Library…</source>
        <translation>使用其他示例库(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Use This Model</source>
        <translation>使用此模型(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>, %1 deep</source>
        <translation>，深 %1</translation>
    </message>
    <message>
        <source>, %1 high</source>
        <translation>，高 %1</translation>
    </message>
    <message>
        <source>, counterbore Ø%1 × %2</source>
        <translation>，沉头孔 Ø%1 × %2</translation>
    </message>
    <message>
        <source>, countersink Ø%1</source>
        <translation>，埋头孔 Ø%1</translation>
    </message>
    <message>
        <source>, through</source>
        <translation>，贯穿</translation>
    </message>
    <message>
        <source>--batch needs --out DIR.</source>
        <translation>--batch 需要 --out DIR。</translation>
    </message>
    <message>
        <source>--face chooses the face for a .dxf or .svg file.</source>
        <translation>--face 用于为 .dxf 或 .svg 文件选择面。</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>三维视图</translation>
    </message>
    <message>
        <source>3D view of the reference</source>
        <translation>参考件的三维视图</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs %2 as %3.</source>
        <translation>&lt;%1&gt; 需要 %2，其值应为%3。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; takes no “%2”.</source>
        <translation>&lt;%1&gt; 不接受“%2”。</translation>
    </message>
    <message>
        <source>A %1 bearing is %2 mm across and %3 mm wide.</source>
        <translation>%1 轴承的外径为 %2 mm，宽度为 %3 mm。</translation>
    </message>
    <message>
        <source>A &amp;server that is running</source>
        <translation>正在运行的服务器(&amp;S)</translation>
    </message>
    <message>
        <source>A circle&apos;s radius</source>
        <translation>圆的半径</translation>
    </message>
    <message>
        <source>A command follows &lt;EOS&gt;.</source>
        <translation>&lt;EOS&gt; 之后还有命令。</translation>
    </message>
    <message>
        <source>A command sequence</source>
        <translation>命令序列</translation>
    </message>
    <message>
        <source>A command sequence holds no ellipse.</source>
        <translation>命令序列无法表示椭圆。</translation>
    </message>
    <message>
        <source>A command sequence starts with &lt;SOL&gt;, and this starts with “%1”.</source>
        <translation>命令序列应以 &lt;SOL&gt; 开头，而此序列以“%1”开头。</translation>
    </message>
    <message>
        <source>A corner size of %1 mm does not fit on these sides.</source>
        <translation>这些边上容纳不下 %1 mm 的圆角或倒角。</translation>
    </message>
    <message>
        <source>A counterbore or countersink must be wider than its hole.</source>
        <translation>沉头孔或埋头孔的直径必须大于孔径。</translation>
    </message>
    <message>
        <source>A description may have at most %1 features.</source>
        <translation>描述最多可有 %1 个特征。</translation>
    </message>
    <message>
        <source>A description may have at most %1 words.</source>
        <translation>描述最多可有 %1 个单词。</translation>
    </message>
    <message>
        <source>A face of its sketch has no loop.</source>
        <translation>其草图中有一个面没有轮廓。</translation>
    </message>
    <message>
        <source>A face of the solid could not be meshed.</source>
        <translation>无法对实体的某个面划分网格。</translation>
    </message>
    <message>
        <source>A face that lies within another is a hole in it.</source>
        <translation>位于另一个面之内的面视为该面上的孔。</translation>
    </message>
    <message>
        <source>A feature of those sizes does not fit on that side of the loop.</source>
        <translation>轮廓的这条边上容纳不下该尺寸的特征。</translation>
    </message>
    <message>
        <source>A floor is what two samplings of the reference itself score. Text2CAD&apos;s CD leaves failures out.</source>
        <translation>下限是对参考件本身两次采样相互比较所得的值。Text2CAD 的 CD 不计入失败项。</translation>
    </message>
    <message>
        <source>A half circle on that side has a radius of %1 mm.</source>
        <translation>这条边上的半圆半径为 %1 mm。</translation>
    </message>
    <message>
        <source>A hole is either tapped or has clearance.</source>
        <translation>孔只能是螺纹孔或间隙孔中的一种。</translation>
    </message>
    <message>
        <source>A key is not sent unencrypted beyond the local network. Use an https endpoint.</source>
        <translation>密钥不会以未加密方式发送到本地网络之外。请使用 https 端点。</translation>
    </message>
    <message>
        <source>A list of “%1” is empty.</source>
        <translation>某个“%1”列表为空。</translation>
    </message>
    <message>
        <source>A local model builds what the reader cannot. It needs no account, and your specifications stay on this computer.</source>
        <translation>本地模型可构建解析器无法构建的零件。它无需账户，您的规格说明也不会离开本机。</translation>
    </message>
    <message>
        <source>A loft needs two or more sections of one loop each.</source>
        <translation>放样需要两个或更多截面，且每个截面只含一个轮廓。</translation>
    </message>
    <message>
        <source>A long edge</source>
        <translation>长边</translation>
    </message>
    <message>
        <source>A long side</source>
        <translation>长侧面</translation>
    </message>
    <message>
        <source>A loop has details too small for FlexCAD&apos;s grid of 64 steps.</source>
        <translation>某个轮廓的细节对于 FlexCAD 的 64 级网格而言过小。</translation>
    </message>
    <message>
        <source>A loop is one circle or ellipse, or a chain of lines and arcs.</source>
        <translation>轮廓必须是单个圆或椭圆，或由直线和圆弧首尾相连而成。</translation>
    </message>
    <message>
        <source>A loop of its sketch is not closed.</source>
        <translation>其草图中有一个轮廓未闭合。</translation>
    </message>
    <message>
        <source>A model builds what the reader cannot. It gets the specification and its exemplars, or a sketch to redraw, only when you ask for it.</source>
        <translation>模型可构建解析器无法构建的零件。仅在您提出请求时，它才会收到规格说明及其示例，或需要重绘的草图。</translation>
    </message>
    <message>
        <source>A model draws on a coarse grid, so it cannot keep to exact sizes or motions.</source>
        <translation>模型在粗网格上绘图，因此无法保证精确的尺寸或位移。</translation>
    </message>
    <message>
        <source>A model drew this loop. It is sound, but only you can tell whether it looks like what you asked for.</source>
        <translation>此轮廓由模型绘制。其几何有效，但外形是否符合要求只能由您判断。</translation>
    </message>
    <message>
        <source>A model made the change “%1”, which has not been checked.</source>
        <translation>更改“%1”由模型完成，尚未经过检查。</translation>
    </message>
    <message>
        <source>A model to &amp;download</source>
        <translation>下载模型(&amp;D)</translation>
    </message>
    <message>
        <source>A name for this specification and its part in your library:</source>
        <translation>此规格说明及其零件在示例库中的名称：</translation>
    </message>
    <message>
        <source>A new feature needs a flat face, and this one is curved.</source>
        <translation>新特征需要放在平面上，而此面是曲面。</translation>
    </message>
    <message>
        <source>A new one each time it starts</source>
        <translation>每次启动时重新生成</translation>
    </message>
    <message>
        <source>A newer Tessera made the annotations in %1.</source>
        <translation>%1 中的标注由更新版本的 Tessera 创建。</translation>
    </message>
    <message>
        <source>A newer Tessera made the run in %1.</source>
        <translation>%1 中的运行结果由更新版本的 Tessera 生成。</translation>
    </message>
    <message>
        <source>A newer Tessera wrote %1. Update Tessera to open it.</source>
        <translation>%1 由更新版本的 Tessera 写入。请更新 Tessera 后再打开。</translation>
    </message>
    <message>
        <source>A newer Tessera wrote them.</source>
        <translation>这些设置由更新版本的 Tessera 写入。</translation>
    </message>
    <message>
        <source>A part that comes from a specification is measured against it here.</source>
        <translation>由规格说明生成的零件会在此对照规格说明进行测量。</translation>
    </message>
    <message>
        <source>A path is made of lines and arcs.</source>
        <translation>路径必须由直线和圆弧组成。</translation>
    </message>
    <message>
        <source>A pattern has from 1 to %1 places, not %2.</source>
        <translation>阵列的位置数应为 1 到 %1，不能为 %2。</translation>
    </message>
    <message>
        <source>A pattern may have at most %1 places.</source>
        <translation>阵列最多可有 %1 个位置。</translation>
    </message>
    <message>
        <source>A pattern repeats this loop&apos;s feature, and its copies would change too.</source>
        <translation>此轮廓的特征已被阵列，其副本也会随之改变。</translation>
    </message>
    <message>
        <source>A recess %1 mm deep does not fit in a hole of %2 mm.</source>
        <translation>深 %1 mm 的沉孔无法容纳在深 %2 mm 的孔中。</translation>
    </message>
    <message>
        <source>A repair came to nothing: %1</source>
        <translation>修复未成功：%1</translation>
    </message>
    <message>
        <source>A scale that equals the sketch&apos;s longer side only restates its size, and is not applied.</source>
        <translation>与草图长边相等的缩放比例只是重述其尺寸，不予应用。</translation>
    </message>
    <message>
        <source>A script can only be the first feature.</source>
        <translation>脚本只能作为第一个特征。</translation>
    </message>
    <message>
        <source>A shape has from 3 to %1 sides, points or teeth, not %2.</source>
        <translation>形状的边数、角数或齿数应为 3 到 %1，不能为 %2。</translation>
    </message>
    <message>
        <source>A shape with no position has the corner of its box at the sketch&apos;s origin.</source>
        <translation>未给出位置的形状，其包围盒的角点位于草图原点。</translation>
    </message>
    <message>
        <source>A shape with no position is centred on the origin.</source>
        <translation>未给出位置的形状以原点为中心。</translation>
    </message>
    <message>
        <source>A shape with no position is centred on the part.</source>
        <translation>未给出位置的形状在零件上居中。</translation>
    </message>
    <message>
        <source>A short edge</source>
        <translation>短边</translation>
    </message>
    <message>
        <source>A short side</source>
        <translation>短侧面</translation>
    </message>
    <message>
        <source>A size must be above zero, and “%1” is not.</source>
        <translation>尺寸必须大于零，而“%1”不满足。</translation>
    </message>
    <message>
        <source>A slot must be longer than it is wide.</source>
        <translation>长圆槽的长度必须大于宽度。</translation>
    </message>
    <message>
        <source>A specification may have at most %1 characters.</source>
        <translation>规格说明最多可有 %1 个字符。</translation>
    </message>
    <message>
        <source>A start of type %1 is not supported.</source>
        <translation>不支持 %1 类型的起始条件。</translation>
    </message>
    <message>
        <source>A step that gives no depth takes it from its overall size.</source>
        <translation>未给出深度的步骤从其总体尺寸中取得深度。</translation>
    </message>
    <message>
        <source>A taper angle is not supported.</source>
        <translation>不支持拔模角。</translation>
    </message>
    <message>
        <source>A turn about X, Y or Z is the first, second or third Euler angle.</source>
        <translation>绕 X、Y、Z 轴的旋转分别对应第一、第二、第三个欧拉角。</translation>
    </message>
    <message>
        <source>A wall of %1 mm does not fit in this solid.</source>
        <translation>此实体容纳不下 %1 mm 的壁厚。</translation>
    </message>
    <message>
        <source>A “&lt;” is not closed.</source>
        <translation>有一个“&lt;”未闭合。</translation>
    </message>
    <message>
        <source>About %1 from %2, to be kept in %3. %4</source>
        <translation>约 %1，从 %2 下载，将保存在 %3。%4</translation>
    </message>
    <message>
        <source>About Tessera</source>
        <translation>关于 Tessera</translation>
    </message>
    <message>
        <source>Acetal</source>
        <translation>聚甲醛</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Acrylic</source>
        <translation>亚克力</translation>
    </message>
    <message>
        <source>Add Exemplars</source>
        <translation>添加示例</translation>
    </message>
    <message>
        <source>Add This Part</source>
        <translation>添加此零件</translation>
    </message>
    <message>
        <source>Add a hole, a pocket or a boss to it</source>
        <translation>在此面上添加孔、凹槽或凸台</translation>
    </message>
    <message>
        <source>Add from &amp;Files…</source>
        <translation>从文件添加(&amp;F)…</translation>
    </message>
    <message>
        <source>Added %1 exemplars.</source>
        <translation>已添加 %1 个示例。</translation>
    </message>
    <message>
        <source>Added %1; %2 now holds %3 exemplars.</source>
        <translation>已添加 %1 个；%2 现有 %3 个示例。</translation>
    </message>
    <message>
        <source>Added “%1” to your library</source>
        <translation>已将“%1”添加到示例库</translation>
    </message>
    <message>
        <source>Against the number of exemplars</source>
        <translation>随示例数量的变化</translation>
    </message>
    <message>
        <source>All edges</source>
        <translation>所有边</translation>
    </message>
    <message>
        <source>All engines</source>
        <translation>所有引擎</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation>所有判定</translation>
    </message>
    <message>
        <source>Already downloaded to %1. %2</source>
        <translation>已下载到 %1。%2</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>铝</translation>
    </message>
    <message>
        <source>An arc over that side needs a radius of at least %1 mm.</source>
        <translation>跨越这条边的圆弧，半径至少为 %1 mm。</translation>
    </message>
    <message>
        <source>An arc with only its ends and a radius goes the short way, anticlockwise.</source>
        <translation>只给出端点和半径的圆弧取劣弧，方向为逆时针。</translation>
    </message>
    <message>
        <source>An arc with only its ends is tangent to its neighbours.</source>
        <translation>只给出端点的圆弧与相邻曲线相切。</translation>
    </message>
    <message>
        <source>An arc&apos;s middle and end are swapped where only that joins it to the next curve.</source>
        <translation>若只有互换圆弧的中点和终点才能与下一条曲线相连，则将二者互换。</translation>
    </message>
    <message>
        <source>An arc&apos;s “centre” is taken as the middle of the arc itself.</source>
        <translation>圆弧的“centre”按圆弧自身的中点处理。</translation>
    </message>
    <message>
        <source>An edit of a script or a file has no program.</source>
        <translation>对脚本或文件所作的编辑没有对应的程序。</translation>
    </message>
    <message>
        <source>An ellipse&apos;s radius</source>
        <translation>椭圆的半轴</translation>
    </message>
    <message>
        <source>An endpoint may not hold a password or a query. Give a key in TESSERA_API_KEY instead.</source>
        <translation>端点不得包含密码或查询参数。请改用 TESSERA_API_KEY 提供密钥。</translation>
    </message>
    <message>
        <source>An extent of type %1 is not supported.</source>
        <translation>不支持 %1 类型的拉伸范围。</translation>
    </message>
    <message>
        <source>An extrusion goes along its sketch&apos;s normal, not in this direction.</source>
        <translation>拉伸沿草图的法向进行，而非沿此方向。</translation>
    </message>
    <message>
        <source>An extrusion is too thin or too small for FlexCAD&apos;s grid of 64 steps.</source>
        <translation>某个拉伸对于 FlexCAD 的 64 级网格而言过薄或过小。</translation>
    </message>
    <message>
        <source>An imported file can only be the first feature.</source>
        <translation>导入的文件只能作为第一个特征。</translation>
    </message>
    <message>
        <source>An imported file has no program.</source>
        <translation>导入的文件没有对应的程序。</translation>
    </message>
    <message>
        <source>An imported solid is missing.</source>
        <translation>缺少一个导入的实体。</translation>
    </message>
    <message>
        <source>An instruction has at most %1 characters.</source>
        <translation>一条指令最多 %1 个字符。</translation>
    </message>
    <message>
        <source>An offset of %1 mm leaves nothing of the loop&apos;s shape.</source>
        <translation>偏移 %1 mm 会使轮廓的形状完全消失。</translation>
    </message>
    <message>
        <source>An outline cannot be removed.</source>
        <translation>无法删除外轮廓。</translation>
    </message>
    <message>
        <source>An outline needs a flat face, and this one is curved.</source>
        <translation>获取外轮廓需要平面，而此面是曲面。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Annotations (annotations.json)</source>
        <translation>标注 (annotations.json)</translation>
    </message>
    <message>
        <source>Another variant is shown.</source>
        <translation>已显示另一个方案。</translation>
    </message>
    <message>
        <source>Another window is downloading this model.</source>
        <translation>另一个窗口正在下载此模型。</translation>
    </message>
    <message>
        <source>Ask the server</source>
        <translation>向服务器查询</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>假定：%1</translation>
    </message>
    <message>
        <source>At a typical density of %1 g/cm³</source>
        <translation>按典型密度 %1 g/cm³ 计算</translation>
    </message>
    <message>
        <source>At true size, and by other protocols</source>
        <translation>按实际尺寸及其他评测方法</translation>
    </message>
    <message>
        <source>B&amp;ack</source>
        <translation>后视图(&amp;A)</translation>
    </message>
    <message>
        <source>BACK</source>
        <translation>后</translation>
    </message>
    <message>
        <source>BOTTOM</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Benchmark on %1</source>
        <translation>基于 %1 的基准测试</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>最佳优先</translation>
    </message>
    <message>
        <source>Between centres</source>
        <translation>中心距</translation>
    </message>
    <message>
        <source>Both the length and the width change by that much.</source>
        <translation>长度和宽度均按该量改变。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>包围盒</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>黄铜</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>青铜</translation>
    </message>
    <message>
        <source>Building ran out of memory.</source>
        <translation>构建时内存不足。</translation>
    </message>
    <message>
        <source>Building took longer than the time limit of %1 s and was stopped.</source>
        <translation>构建超过了 %1 秒的时限，已停止。</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
    <message>
        <source>Builds, but wrong</source>
        <translation>可构建，但不正确</translation>
    </message>
    <message>
        <source>Built as specified</source>
        <translation>已按规格说明构建</translation>
    </message>
    <message>
        <source>Built by the model</source>
        <translation>由模型构建</translation>
    </message>
    <message>
        <source>Built from the code</source>
        <translation>已根据代码构建</translation>
    </message>
    <message>
        <source>Built, but not all as specified</source>
        <translation>已构建，但未完全符合规格说明</translation>
    </message>
    <message>
        <source>By id</source>
        <translation>按 id</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>选择(&amp;H)…</translation>
    </message>
    <message>
        <source>CCS cannot hold this part, which does not build on its grid of 256 steps. %1</source>
        <translation>CCS 无法表示此零件：它无法在 256 级网格上构建。%1</translation>
    </message>
    <message>
        <source>CCS cannot hold this part: its walls are too thin for the grid of 256 steps.</source>
        <translation>CCS 无法表示此零件：其壁对于 256 级网格而言过薄。</translation>
    </message>
    <message>
        <source>CCS cannot hold “%1”: %2.</source>
        <translation>CCS 无法表示“%1”：%2。</translation>
    </message>
    <message>
        <source>CCS holds %1 commands, and this part needs %2.</source>
        <translation>CCS 最多容纳 %1 条命令，而此零件需要 %2 条。</translation>
    </message>
    <message>
        <source>CCS holds %1 extrusions of one face each, and this part needs %2.</source>
        <translation>CCS 最多容纳 %1 次单面拉伸，而此零件需要 %2 次。</translation>
    </message>
    <message>
        <source>CCS holds no ellipse.</source>
        <translation>CCS 无法表示椭圆。</translation>
    </message>
    <message>
        <source>CD floor</source>
        <translation>CD 下限</translation>
    </message>
    <message>
        <source>CadQuery code</source>
        <translation>CadQuery 代码</translation>
    </message>
    <message>
        <source>CadQuery code, with its solid in “result”</source>
        <translation>CadQuery 代码，实体存放在“result”中</translation>
    </message>
    <message>
        <source>CadQuery did not start.</source>
        <translation>CadQuery 未能启动。</translation>
    </message>
    <message>
        <source>CadQuery stopped unexpectedly. Check that %1 can import cadquery.</source>
        <translation>CadQuery 意外停止。请检查 %1 能否导入 cadquery。</translation>
    </message>
    <message>
        <source>Cannot add %1: a source is a .jsonl or .csv file, a program, or a folder.</source>
        <translation>无法添加 %1：来源必须是 .jsonl 或 .csv 文件、程序或文件夹。</translation>
    </message>
    <message>
        <source>Cannot download from %1: %2.</source>
        <translation>无法从 %1 下载：%2。</translation>
    </message>
    <message>
        <source>Cannot make a folder for the script in %1.</source>
        <translation>无法在 %1 中为脚本创建文件夹。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot pack the 3MF file in %1.</source>
        <translation>无法在 %1 中打包 3MF 文件。</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: Tessera reads .%2.</source>
        <translation>无法读取 %1：Tessera 可读取 .%2。</translation>
    </message>
    <message>
        <source>Cannot read the model %1: %2.</source>
        <translation>无法读取模型 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot use the library %1: %2.</source>
        <translation>无法使用示例库 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot use the settings in %1. %2</source>
        <translation>无法使用 %1 中的设置。%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: Tessera writes .%2.</source>
        <translation>无法写入 %1：Tessera 可写入 .%2。</translation>
    </message>
    <message>
        <source>Cannot write in %1.</source>
        <translation>无法在 %1 中写入。</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>铸铁</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Change it: “make it 8 thick”</source>
        <translation>修改零件：“make it 8 thick”</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Changed by the model: %1</source>
        <translation>模型所作更改：%1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>已更改：%1</translation>
    </message>
    <message>
        <source>Checking its SHA-256…</source>
        <translation>正在校验 SHA-256…</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Checks: %1</source>
        <translation>检查：%1</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>间隙孔</translation>
    </message>
    <message>
        <source>Click a corner, an edge or a face,
and then another.</source>
        <translation>单击一个顶点、边或面，
然后再单击另一个。</translation>
    </message>
    <message>
        <source>Click to open in 3D</source>
        <translation>单击以三维方式打开</translation>
    </message>
    <message>
        <source>Closing the loop gives no valid solid.</source>
        <translation>封闭该轮廓无法得到有效实体。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Combining it with the solid gives no valid solid. Look for faces that only just touch.</source>
        <translation>将其与实体进行布尔运算无法得到有效实体。请检查是否有恰好相接的面。</translation>
    </message>
    <message>
        <source>Command %1 is &lt;%2&gt;, which cannot come %3.</source>
        <translation>第 %1 条命令是 &lt;%2&gt;，它不能出现在%3。</translation>
    </message>
    <message>
        <source>Command sequences</source>
        <translation>命令序列</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commands ↑</source>
        <translation>命令 ↑</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare with a Reference</source>
        <translation>与参考件比较</translation>
    </message>
    <message>
        <source>Compare with an Earlier Run</source>
        <translation>与先前的运行结果比较</translation>
    </message>
    <message>
        <source>Compare with an earlier run</source>
        <translation>与先前的运行结果比较</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Con&amp;text</source>
        <translation>上下文(&amp;T)</translation>
    </message>
    <message>
        <source>Confidence AUC ↑</source>
        <translation>置信度 AUC ↑</translation>
    </message>
    <message>
        <source>Connected, but the server does not list “%1”.</source>
        <translation>已连接，但服务器未列出“%1”。</translation>
    </message>
    <message>
        <source>Connected. %1 will be used with a context of %2 tokens.</source>
        <translation>已连接。将使用 %1，上下文为 %2 个 token。</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Coordinates are measured from the lower left corner.</source>
        <translation>坐标从左下角量起。</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>紫铜</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Curves of type %1 are not supported.</source>
        <translation>不支持 %1 类型的曲线。</translation>
    </message>
    <message>
        <source>Curves with no depth of their own belong to the sketch before them.</source>
        <translation>自身没有深度的曲线归入前一个草图。</translation>
    </message>
    <message>
        <source>DST&apos;s protocol</source>
        <translation>DST 的评测方法</translation>
    </message>
    <message>
        <source>DST, size-free:  IoU %1, CD %2 (floor %3), ECD %4 (floor %5)</source>
        <translation>DST（不计尺寸）：IoU %1，CD %2（下限 %3），ECD %4（下限 %5）</translation>
    </message>
    <message>
        <source>DST: IoU %1, CD %2, ECD %3</source>
        <translation>DST：IoU %1，CD %2，ECD %3</translation>
    </message>
    <message>
        <source>DeepCAD, unscaled: COV %1, MMD %2, JSD %3</source>
        <translation>DeepCAD（未缩放）：COV %1，MMD %2，JSD %3</translation>
    </message>
    <message>
        <source>Default: %1 tokens</source>
        <translation>默认：%1 个 token</translation>
    </message>
    <message>
        <source>Describe a part</source>
        <translation>描述零件</translation>
    </message>
    <message>
        <source>Describe a part with its sizes</source>
        <translation>描述零件及其尺寸</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Details of the part</source>
        <translation>零件详情</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Do&amp;wnload %1</source>
        <translation>下载 %1(&amp;W)</translation>
    </message>
    <message>
        <source>Doubtful commands: %1 of %2</source>
        <translation>存疑命令：%1/%2</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Drafted by TCADGen</source>
        <translation>由 TCADGen 起草</translation>
    </message>
    <message>
        <source>Drafted by TCADGen, refined by the model</source>
        <translation>由 TCADGen 起草，经模型完善</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>工程图</translation>
    </message>
    <message>
        <source>Drop a file on the window to compare the part with it as you work.</source>
        <translation>将文件拖放到窗口中，即可边设计边与之比较。</translation>
    </message>
    <message>
        <source>E&amp;xemplars</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>ECD floor</source>
        <translation>ECD 下限</translation>
    </message>
    <message>
        <source>Each part takes the best of 96 poses after scaling, so size counts for nothing. A failure scores IoU 0, and the distances of one point at the origin. VSR is the share of programs that run without an error.</source>
        <translation>每个零件缩放后取 96 种姿态中的最佳者，因此不计尺寸。失败项的 IoU 记为 0，距离按位于原点的单个点计算。VSR 是运行无错误的程序所占的比例。</translation>
    </message>
    <message>
        <source>Edited: %1</source>
        <translation>已编辑：%1</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Enter asks the model.</source>
        <translation>按 Enter 键询问模型。</translation>
    </message>
    <message>
        <source>Every record failed. The first: %1</source>
        <translation>所有记录均失败。第一条：%1</translation>
    </message>
    <message>
        <source>Exclude: never use this exemplar</source>
        <translation>排除：不再使用此示例</translation>
    </message>
    <message>
        <source>Exemplars</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Exemplars (*.jsonl *.csv *.py)</source>
        <translation>示例 (*.jsonl *.csv *.py)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Exported %1. It is the last part that built, not the latest try.</source>
        <translation>已导出 %1。这是上一个构建成功的零件，而非最近一次尝试的结果。</translation>
    </message>
    <message>
        <source>Exported %1. Some of the specification is unmet.</source>
        <translation>已导出 %1。规格说明中有部分要求未满足。</translation>
    </message>
    <message>
        <source>Extra material</source>
        <translation>多余材料</translation>
    </message>
    <message>
        <source>FRONT</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Face area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败项</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Flat face</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>FlexCAD holds no ellipse.</source>
        <translation>FlexCAD 无法表示椭圆。</translation>
    </message>
    <message>
        <source>FlexCAD holds no sketch on a slanted plane.</source>
        <translation>FlexCAD 无法表示斜面上的草图。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>后续修改</translation>
    </message>
    <message>
        <source>Fr&amp;ont</source>
        <translation>前视图(&amp;O)</translation>
    </message>
    <message>
        <source>From nine views</source>
        <translation>根据九个视图</translation>
    </message>
    <message>
        <source>From the centre</source>
        <translation>距中心</translation>
    </message>
    <message>
        <source>From the point cloud</source>
        <translation>根据点云</translation>
    </message>
    <message>
        <source>Fully closed</source>
        <translation>完全封闭</translation>
    </message>
    <message>
        <source>GGUF models (*.gguf)</source>
        <translation>GGUF 模型 (*.gguf)</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generate asks the model.</source>
        <translation>单击“生成”将询问模型。</translation>
    </message>
    <message>
        <source>Give a chamfer that is not at 45° by its two legs, such as 3 x 2.</source>
        <translation>非 45° 的倒角请用两个倒角距离给出，例如 3 x 2。</translation>
    </message>
    <message>
        <source>Give a source to learn from, or --generated.</source>
        <translation>请指定用于学习的来源，或使用 --generated。</translation>
    </message>
    <message>
        <source>Give either a file and its reference, or --batch and --out.</source>
        <translation>请指定文件及其参考件，或者指定 --batch 和 --out，二者选一。</translation>
    </message>
    <message>
        <source>Give either a file of cases or --merge.</source>
        <translation>请指定用例文件或 --merge，二者选一。</translation>
    </message>
    <message>
        <source>Give either a file or --batch.</source>
        <translation>请指定文件或 --batch，二者选一。</translation>
    </message>
    <message>
        <source>Give either a specification or --batch.</source>
        <translation>请指定规格说明或 --batch，二者选一。</translation>
    </message>
    <message>
        <source>Give just one size of the new side.</source>
        <translation>新边只需给出一个尺寸。</translation>
    </message>
    <message>
        <source>Give the depth of the counterbore, or the screw that it is for.</source>
        <translation>请给出沉头孔的深度，或与之配用的螺钉。</translation>
    </message>
    <message>
        <source>Give the diameter of the recess, or the screw that it is for.</source>
        <translation>请给出沉孔的直径，或与之配用的螺钉。</translation>
    </message>
    <message>
        <source>Give the unit of “%1”.</source>
        <translation>请给出“%1”的单位。</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Area</source>
        <translation>转到下一区域(&amp;N)</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>网格 %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>孔</translation>
    </message>
    <message>
        <source>Instruction for the picked loop</source>
        <translation>针对所选轮廓的指令</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>IoU %1</source>
        <translation>IoU %1</translation>
    </message>
    <message>
        <source>Is “%1” open?</source>
        <translation>“%1”是否敞口？</translation>
    </message>
    <message>
        <source>It already goes through all %1 mm.</source>
        <translation>它已贯穿全部 %1 mm。</translation>
    </message>
    <message>
        <source>It cannot be edited. %1</source>
        <translation>无法编辑。%1</translation>
    </message>
    <message>
        <source>It cannot both go through and have a depth.</source>
        <translation>不能既贯穿又指定深度。</translation>
    </message>
    <message>
        <source>It cannot both have a stated size and just touch the old loop.</source>
        <translation>不能既指定尺寸，又要求恰好与原轮廓相接。</translation>
    </message>
    <message>
        <source>It changes by %1%.</source>
        <translation>改变量为 %1%。</translation>
    </message>
    <message>
        <source>It could not be measured with certainty.</source>
        <translation>无法可靠地测量。</translation>
    </message>
    <message>
        <source>It gives no valid solid. Does its outline cross itself?</source>
        <translation>无法得到有效实体。其外轮廓是否自相交？</translation>
    </message>
    <message>
        <source>It has fixed the size of the outline.</source>
        <translation>它已固定了外轮廓的尺寸。</translation>
    </message>
    <message>
        <source>It has no specification. Put one in a .txt file of the same name, or in the script&apos;s docstring.</source>
        <translation>它没有规格说明。请将规格说明写入同名的 .txt 文件，或脚本的文档字符串中。</translation>
    </message>
    <message>
        <source>It holds no loop.</source>
        <translation>其中没有轮廓。</translation>
    </message>
    <message>
        <source>It holds no solid, only open surfaces or curves.</source>
        <translation>其中没有实体，只有开放的曲面或曲线。</translation>
    </message>
    <message>
        <source>It is %1, which is not what was asked for.</source>
        <translation>它是%1，与要求不符。</translation>
    </message>
    <message>
        <source>It is at the top.</source>
        <translation>它位于顶部。</translation>
    </message>
    <message>
        <source>It is mirrored from left to right.</source>
        <translation>按左右方向镜像。</translation>
    </message>
    <message>
        <source>It is not clear what should change.</source>
        <translation>不清楚要更改什么。</translation>
    </message>
    <message>
        <source>It is not clear what “%1” asks for here.</source>
        <translation>不清楚“%1”在此处的要求。</translation>
    </message>
    <message>
        <source>It is not clear what “%1” measures.</source>
        <translation>不清楚“%1”指的是哪个尺寸。</translation>
    </message>
    <message>
        <source>It is not clear where on the side it goes.</source>
        <translation>不清楚它应位于这条边的何处。</translation>
    </message>
    <message>
        <source>It is not clear whether “%1” means the old size or the new.</source>
        <translation>不清楚“%1”指的是原尺寸还是新尺寸。</translation>
    </message>
    <message>
        <source>It is not clear which side is meant.</source>
        <translation>不清楚指的是哪条边。</translation>
    </message>
    <message>
        <source>It is not clear which size of the shape “%1” is.</source>
        <translation>不清楚“%1”是该形状的哪个尺寸。</translation>
    </message>
    <message>
        <source>It is not clear which way, or by how much.</source>
        <translation>方向或改变量不明确。</translation>
    </message>
    <message>
        <source>It is only %1.</source>
        <translation>它只是%1。</translation>
    </message>
    <message>
        <source>It is removed</source>
        <translation>将被删除</translation>
    </message>
    <message>
        <source>It leaves no material.</source>
        <translation>此操作后不会剩下任何材料。</translation>
    </message>
    <message>
        <source>It overhangs the face that it stands on.</source>
        <translation>它悬伸到所在面之外。</translation>
    </message>
    <message>
        <source>It stays where it is. A model made for code does best.</source>
        <translation>文件保留在原位置。面向代码的模型效果最好。</translation>
    </message>
    <message>
        <source>It suits a computer with %1 GB of memory. Its licence is %2.</source>
        <translation>适合内存为 %1 GB 的计算机。许可证为 %2。</translation>
    </message>
    <message>
        <source>It turns anticlockwise.</source>
        <translation>按逆时针方向旋转。</translation>
    </message>
    <message>
        <source>It would break through the far side. Say “through” if that is meant.</source>
        <translation>这会穿透另一侧。如果确需贯穿，请写明“through”。</translation>
    </message>
    <message>
        <source>It would bury a hole inside the material.</source>
        <translation>这会把孔封闭在材料内部。</translation>
    </message>
    <message>
        <source>It would leave a piece of the body hanging in the air.</source>
        <translation>这会使实体的一部分悬空。</translation>
    </message>
    <message>
        <source>It would leave a piece of the part hanging in the air.</source>
        <translation>这会使零件的一部分悬空。</translation>
    </message>
    <message>
        <source>It would no longer come out of the far side.</source>
        <translation>它将不再贯穿到另一侧。</translation>
    </message>
    <message>
        <source>It would spoil %1 (%2, %3).</source>
        <translation>这会破坏 %1（%2，%3）。</translation>
    </message>
    <message>
        <source>Its changes were turned down</source>
        <translation>其更改未被采纳</translation>
    </message>
    <message>
        <source>Its current step is not in its history.</source>
        <translation>其当前步骤不在历史记录中。</translation>
    </message>
    <message>
        <source>Its floor is not flat.</source>
        <translation>其底面不是平面。</translation>
    </message>
    <message>
        <source>Its loop is no longer there.</source>
        <translation>其轮廓已不存在。</translation>
    </message>
    <message>
        <source>Its open sizes are chosen to suit the loop.</source>
        <translation>其未指定的尺寸根据轮廓选定。</translation>
    </message>
    <message>
        <source>Its outline is a free-form curve.</source>
        <translation>其外形是自由曲线。</translation>
    </message>
    <message>
        <source>Its prompt waits for a batch reply.</source>
        <translation>其提示词正在等待批处理回复。</translation>
    </message>
    <message>
        <source>Its rim is chamfered.</source>
        <translation>其边缘已倒角。</translation>
    </message>
    <message>
        <source>Its rim is rounded, or its walls run on into other faces.</source>
        <translation>其边缘已倒圆角，或其侧壁与其他面连成一片。</translation>
    </message>
    <message>
        <source>Its sections give no valid solid.</source>
        <translation>其截面无法生成有效实体。</translation>
    </message>
    <message>
        <source>Its sketch is empty.</source>
        <translation>其草图为空。</translation>
    </message>
    <message>
        <source>Its solid is not valid: it has no volume, or faces that cross or do not meet.</source>
        <translation>其实体无效：没有体积，或存在相交或未接合的面。</translation>
    </message>
    <message>
        <source>Its specification is empty.</source>
        <translation>其规格说明为空。</translation>
    </message>
    <message>
        <source>Its words are in doubt.</source>
        <translation>其表述存疑。</translation>
    </message>
    <message>
        <source>Kept in the system keychain; or set TESSERA_API_KEY</source>
        <translation>保存在系统密钥环中；也可设置 TESSERA_API_KEY</translation>
    </message>
    <message>
        <source>LCS ratio ↑</source>
        <translation>LCS 比率 ↑</translation>
    </message>
    <message>
        <source>LEFT</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Largest CD</source>
        <translation>CD 最大</translation>
    </message>
    <message>
        <source>Largest deviation</source>
        <translation>最大偏差</translation>
    </message>
    <message>
        <source>Largest fall</source>
        <translation>降幅最大</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>最小间距</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Lengthwise</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Line %1 has the same id as line %2.</source>
        <translation>第 %1 行与第 %2 行的 id 相同。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is no batch reply: it needs “custom_id” and “response”.</source>
        <translation>%2 第 %1 行不是批处理回复：必须含有“custom_id”和“response”。</translation>
    </message>
    <message>
        <source>Line %1 of %2 repeats the id “%3”.</source>
        <translation>%2 第 %1 行的 id“%3”重复。</translation>
    </message>
    <message>
        <source>Line %1 of %2: %3</source>
        <translation>%2 第 %1 行：%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Local Model</source>
        <translation>本地模型</translation>
    </message>
    <message>
        <source>Local model, run by Tessera</source>
        <translation>本地模型，由 Tessera 运行</translation>
    </message>
    <message>
        <source>Looking for Ollama and llama.cpp…</source>
        <translation>正在查找 Ollama 和 llama.cpp…</translation>
    </message>
    <message>
        <source>M%1 is not in Tessera&apos;s tables of threads.</source>
        <translation>Tessera 的螺纹表中没有 M%1。</translation>
    </message>
    <message>
        <source>Mass: %1 g</source>
        <translation>质量：%1 g</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>已满足</translation>
    </message>
    <message>
        <source>Missing material</source>
        <translation>缺失材料</translation>
    </message>
    <message>
        <source>Model Settings</source>
        <translation>模型设置</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>模型设置</translation>
    </message>
    <message>
        <source>Mouse St&amp;yle</source>
        <translation>鼠标操作方式(&amp;Y)</translation>
    </message>
    <message>
        <source>Name the folder that the agent may use: tessera mcp FOLDER.</source>
        <translation>请指定允许智能体使用的文件夹：tessera mcp FOLDER。</translation>
    </message>
    <message>
        <source>Name the model. Test Connection lists those that the server has.</source>
        <translation>请指定模型。“测试连接”可列出服务器上的模型。</translation>
    </message>
    <message>
        <source>Next variant (Down)</source>
        <translation>下一个方案（↓）</translation>
    </message>
    <message>
        <source>No Ollama or llama.cpp server with a model was found.</source>
        <translation>未找到带有模型的 Ollama 或 llama.cpp 服务器。</translation>
    </message>
    <message>
        <source>No exemplar shares a phrase with this text.</source>
        <translation>没有示例与此文本含有相同的短语。</translation>
    </message>
    <message>
        <source>No face has that radius.</source>
        <translation>没有任何面具有该半径。</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>暂无文件</translation>
    </message>
    <message>
        <source>No header row has a column “%1”.</source>
        <translation>没有包含“%1”列的表头行。</translation>
    </message>
    <message>
        <source>No loop is picked.</source>
        <translation>未选择轮廓。</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>未指定材料</translation>
    </message>
    <message>
        <source>No model is set up. Choose one in the window&apos;s model settings, or give --endpoint and --model.</source>
        <translation>尚未设置模型。请在窗口的模型设置中选择，或指定 --endpoint 和 --model。</translation>
    </message>
    <message>
        <source>No place that way is at that distance.</source>
        <translation>该方向上没有符合该距离的位置。</translation>
    </message>
    <message>
        <source>No preview for this text yet</source>
        <translation>此文本暂无预览</translation>
    </message>
    <message>
        <source>No record can be learnt from. %1</source>
        <translation>没有可用于学习的记录。%1</translation>
    </message>
    <message>
        <source>No record gives a conversation. %1</source>
        <translation>没有记录能生成对话。%1</translation>
    </message>
    <message>
        <source>No record of %1 has a “%2”.</source>
        <translation>%1 中没有任何记录含有“%2”。</translation>
    </message>
    <message>
        <source>No reference</source>
        <translation>无参考件</translation>
    </message>
    <message>
        <source>No such notch has that width, depth and angle.</source>
        <translation>此类缺口无法同时具有该宽度、深度和角度。</translation>
    </message>
    <message>
        <source>No such shape faces that way with these sizes: %1.</source>
        <translation>此类形状无法在朝向该方向的同时具有这些尺寸：%1。</translation>
    </message>
    <message>
        <source>No such shape has these sizes: %1.</source>
        <translation>此类形状无法具有这些尺寸：%1。</translation>
    </message>
    <message>
        <source>No vision model is set up. Tick “takes pictures” in the model settings, or give --vision.</source>
        <translation>尚未设置视觉模型。请在模型设置中勾选“模型支持图片输入”，或指定 --vision。</translation>
    </message>
    <message>
        <source>None of the model&apos;s %1 answers passed the checks. The last: %2</source>
        <translation>模型的 %1 个回答均未通过检查。最后一个：%2</translation>
    </message>
    <message>
        <source>None: work offline</source>
        <translation>无：离线工作</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Not editable: %1</source>
        <translation>不可编辑：%1</translation>
    </message>
    <message>
        <source>Not understood: “%1”</source>
        <translation>无法理解：“%1”</translation>
    </message>
    <message>
        <source>Not understood: “%1”.</source>
        <translation>无法理解：“%1”。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Nothing on the solid measures %1 mm.</source>
        <translation>实体上没有 %1 mm 的尺寸。</translation>
    </message>
    <message>
        <source>Nothing waits for review</source>
        <translation>没有待审核的内容</translation>
    </message>
    <message>
        <source>Numbers without a unit are centimetres.</source>
        <translation>未注单位的数值以厘米计。</translation>
    </message>
    <message>
        <source>Numbers without a unit are inches.</source>
        <translation>未注单位的数值以英寸计。</translation>
    </message>
    <message>
        <source>Numbers without a unit are millimetres.</source>
        <translation>未注单位的数值以毫米计。</translation>
    </message>
    <message>
        <source>Nylon</source>
        <translation>尼龙</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>One loop cannot be a whole ring, so it is a sector of one.</source>
        <translation>单个轮廓无法构成完整的圆环，因此取为扇环。</translation>
    </message>
    <message>
        <source>Only a hole can be counterbored or countersunk.</source>
        <translation>只有孔才能加工成沉头孔或埋头孔。</translation>
    </message>
    <message>
        <source>Only a hole or a pocket can go through.</source>
        <translation>只有孔或凹槽才能贯穿。</translation>
    </message>
    <message>
        <source>Only a rectangle has two ends to round.</source>
        <translation>只有矩形才有可做成圆头的两端。</translation>
    </message>
    <message>
        <source>Only one of them finds an opening along %1.</source>
        <translation>二者中只有一方发现沿 %1 方向有开口。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open a &amp;Benchmark Run…</source>
        <translation>打开基准测试运行结果(&amp;B)…</translation>
    </message>
    <message>
        <source>Open a Benchmark Run</source>
        <translation>打开基准测试运行结果</translation>
    </message>
    <message>
        <source>Open at the top</source>
        <translation>顶部敞口</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>已打开</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Other features break into its walls, or its ends are not flat.</source>
        <translation>其他特征切入了其侧壁，或其端面不是平面。</translation>
    </message>
    <message>
        <source>Overall %1</source>
        <translation>总体尺寸 %1</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Parameters ↑</source>
        <translation>参数 ↑</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Parts that are straight extrusions are written as CCS and compared row by row, as DeepCAD does.</source>
        <translation>由直拉伸构成的零件会写成 CCS，并按 DeepCAD 的方式逐行比较。</translation>
    </message>
    <message>
        <source>Parts to review</source>
        <translation>待审核的零件</translation>
    </message>
    <message>
        <source>Parts whose descriptions disagree: %1</source>
        <translation>描述不一致的零件：%1</translation>
    </message>
    <message>
        <source>Parts whose words cover your specification appear here as you type.</source>
        <translation>输入时，描述能覆盖您的规格说明的零件会显示在此处。</translation>
    </message>
    <message>
        <source>Paused. What has arrived is kept.</source>
        <translation>已暂停。已下载的部分会保留。</translation>
    </message>
    <message>
        <source>Pick a description, or write your own</source>
        <translation>选择一条描述，或自行撰写</translation>
    </message>
    <message>
        <source>Pick the &amp;Next Loop</source>
        <translation>选择下一个轮廓(&amp;N)</translation>
    </message>
    <message>
        <source>Pick the &amp;Previous Loop</source>
        <translation>选择上一个轮廓(&amp;P)</translation>
    </message>
    <message>
        <source>Pick the loop to remove.</source>
        <translation>请选择要删除的轮廓。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Pin: always use this exemplar</source>
        <translation>固定：始终使用此示例</translation>
    </message>
    <message>
        <source>Place of the section</source>
        <translation>剖切位置</translation>
    </message>
    <message>
        <source>Plywood</source>
        <translation>胶合板</translation>
    </message>
    <message>
        <source>Polycarbonate</source>
        <translation>聚碳酸酯</translation>
    </message>
    <message>
        <source>Previous variant (Up)</source>
        <translation>上一个方案（↑）</translation>
    </message>
    <message>
        <source>Projects and parts (%1)</source>
        <translation>项目和零件 (%1)</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>RIGHT</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Re&amp;view Annotations…</source>
        <translation>审核标注(&amp;V)…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Ready now, with nothing to download.</source>
        <translation>可立即使用，无需下载。</translation>
    </message>
    <message>
        <source>Rebuilt with its first values</source>
        <translation>已按初始值重建</translation>
    </message>
    <message>
        <source>Rebuilt with your values</source>
        <translation>已按您设定的值重建</translation>
    </message>
    <message>
        <source>Rebuilt with your values, not the text&apos;s</source>
        <translation>已按您设定的值重建，而非文本中的值</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work</source>
        <translation>恢复未保存的工作(&amp;U)</translation>
    </message>
    <message>
        <source>Recovered the work that was not saved when Tessera last stopped.</source>
        <translation>已恢复 Tessera 上次停止运行时未保存的工作。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考件</translation>
    </message>
    <message>
        <source>Refine</source>
        <translation>完善</translation>
    </message>
    <message>
        <source>Regressions</source>
        <translation>退步项</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>重新加载 %1</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Rerun the &amp;Code</source>
        <translation>重新运行代码(&amp;C)</translation>
    </message>
    <message>
        <source>Rerun the &amp;Text</source>
        <translation>重新运行文本(&amp;T)</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>Restore %1 excluded</source>
        <translation>恢复已排除的 %1 个</translation>
    </message>
    <message>
        <source>Results, each beside its reference</source>
        <translation>结果（各与其参考件并排）</translation>
    </message>
    <message>
        <source>Review Annotations</source>
        <translation>审核标注</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Round ends</source>
        <translation>圆头</translation>
    </message>
    <message>
        <source>Row %1 has the command %2, and they run from 0 to 5.</source>
        <translation>第 %1 行的命令为 %2，而命令的取值范围是 0 到 5。</translation>
    </message>
    <message>
        <source>Run Code</source>
        <translation>运行代码</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>正在运行 %1…</translation>
    </message>
    <message>
        <source>Runs (run.json)</source>
        <translation>运行结果 (run.json)</translation>
    </message>
    <message>
        <source>Runs in a sandbox</source>
        <translation>在沙箱中运行</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save the changes to %1 first?</source>
        <translation>是否先保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Save this part as a project first?</source>
        <translation>是否先将此零件保存为项目？</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved in the system keychain</source>
        <translation>已保存在系统密钥环中</translation>
    </message>
    <message>
        <source>Say how deep the pocket is.</source>
        <translation>请说明凹槽的深度。</translation>
    </message>
    <message>
        <source>Say how deep, or by how much.</source>
        <translation>请说明深度或改变量。</translation>
    </message>
    <message>
        <source>Say how high the boss is.</source>
        <translation>请说明凸台的高度。</translation>
    </message>
    <message>
        <source>Say how many sides the polygon has.</source>
        <translation>请说明多边形的边数。</translation>
    </message>
    <message>
        <source>Say where to write the part with -o.</source>
        <translation>请用 -o 指定零件的保存位置。</translation>
    </message>
    <message>
        <source>Say whether it changes by “%1” or to that.</source>
        <translation>请说明“%1”是改变量还是目标值。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>剖切</translation>
    </message>
    <message>
        <source>Set a model up in the main window to rerun the text.</source>
        <translation>要重新运行文本，请先在主窗口中设置模型。</translation>
    </message>
    <message>
        <source>Several loops of the solid fit the one that it changes.</source>
        <translation>实体上有多个轮廓与它所更改的轮廓相符。</translation>
    </message>
    <message>
        <source>Several other loops fit those words.</source>
        <translation>有多个其他轮廓符合该描述。</translation>
    </message>
    <message>
        <source>Shape alone, by DST&apos;s 96 poses</source>
        <translation>仅比较形状，按 DST 的 96 种姿态</translation>
    </message>
    <message>
        <source>Shown its own answer, the model does not recognise it.</source>
        <translation>将模型自己的回答展示给它时，它未能认出。</translation>
    </message>
    <message>
        <source>Since the earlier run, %1 are worse and %2 better.</source>
        <translation>与先前的运行结果相比，%1 个变差，%2 个变好。</translation>
    </message>
    <message>
        <source>Skewing this loop would distort its arcs.</source>
        <translation>斜切此轮廓会使其圆弧变形。</translation>
    </message>
    <message>
        <source>Skipped %1</source>
        <translation>已跳过 %1</translation>
    </message>
    <message>
        <source>Specification</source>
        <translation>规格说明</translation>
    </message>
    <message>
        <source>Square ends</source>
        <translation>方头</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <translation>不锈钢</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>钢</translation>
    </message>
    <message>
        <source>Step %1 draws nothing, so it takes the sketch of %2.</source>
        <translation>第 %1 步未绘制任何内容，因此沿用 %2 的草图。</translation>
    </message>
    <message>
        <source>Step %1 lies partly within the part, and does not say whether it adds or cuts.</source>
        <translation>第 %1 步有一部分位于零件内部，且未说明是添加还是切除。</translation>
    </message>
    <message>
        <source>Step %1 names no operation and goes into the part, so it cuts.</source>
        <translation>第 %1 步未指明操作且伸入零件内部，因此按切除处理。</translation>
    </message>
    <message>
        <source>Step %1 names no operation, and adds material.</source>
        <translation>第 %1 步未指明操作，按添加材料处理。</translation>
    </message>
    <message>
        <source>Step %1 points away from the part, so it cuts the other way.</source>
        <translation>第 %1 步的方向背离零件，因此改为反向切除。</translation>
    </message>
    <message>
        <source>Step %1, %2% done: loss %3, about %4 min left.</source>
        <translation>第 %1 步，已完成 %2%：损失 %3，剩余约 %4 分钟。</translation>
    </message>
    <message>
        <source>Steps of type %1 are not supported.</source>
        <translation>不支持 %1 类型的步骤。</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Stretching this loop one way would distort its arcs.</source>
        <translation>沿单一方向拉长此轮廓会使其圆弧变形。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面积</translation>
    </message>
    <message>
        <source>TCADGen draws at most %1 curves.</source>
        <translation>TCADGen 最多绘制 %1 条曲线。</translation>
    </message>
    <message>
        <source>TCADGen drew %1 loops that enclose nothing or cross themselves. They are left out.</source>
        <translation>TCADGen 绘制的轮廓中有 %1 个未围成区域或自相交，已将其略过。</translation>
    </message>
    <message>
        <source>TCADGen found no closed outline in this text.</source>
        <translation>TCADGen 未在此文本中找到封闭的外轮廓。</translation>
    </message>
    <message>
        <source>TCADGen is %1 sure of its %2.</source>
        <translation>TCADGen 对其“%2”的置信度为 %1。</translation>
    </message>
    <message>
        <source>TCADGen is %1 sure of this command.</source>
        <translation>TCADGen 对此命令的置信度为 %1。</translation>
    </message>
    <message>
        <source>TCADGen reads at most %1 words and %2 numbers.</source>
        <translation>TCADGen 最多读取 %1 个单词和 %2 个数值。</translation>
    </message>
    <message>
        <source>TOP</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Tapped</source>
        <translation>螺纹孔</translation>
    </message>
    <message>
        <source>Tessera %1
Exact solids from words. MIT licence.
A language model made the translations.</source>
        <translation>Tessera %1
用文字生成精确实体。MIT 许可证。
译文由语言模型生成。</translation>
    </message>
    <message>
        <source>Tessera Manual</source>
        <translation>Tessera 手册</translation>
    </message>
    <message>
        <source>Tessera key for %1</source>
        <translation>用于 %1 的 Tessera 密钥</translation>
    </message>
    <message>
        <source>Tessera project (*.tessera)</source>
        <translation>Tessera 项目 (*.tessera)</translation>
    </message>
    <message>
        <source>Tessera ran out of memory.</source>
        <translation>Tessera 内存不足。</translation>
    </message>
    <message>
        <source>Tessera runs scripts only in a sandbox, and this system does not offer %1. It needs Linux 5.13 or later with seccomp, and “landlock” in the lsm= boot parameter. In a container, allow the landlock and seccomp system calls.</source>
        <translation>Tessera 只在沙箱中运行脚本，而此系统不提供 %1。需要支持 seccomp 的 Linux 5.13 或更高版本，且 lsm= 启动参数中包含“landlock”。在容器中，请允许 landlock 和 seccomp 系统调用。</translation>
    </message>
    <message>
        <source>Test Connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Text2CAD CD × 1000, median ↓</source>
        <translation>Text2CAD CD × 1000，中位数 ↓</translation>
    </message>
    <message>
        <source>Text2CAD holds no ellipse.</source>
        <translation>Text2CAD 无法表示椭圆。</translation>
    </message>
    <message>
        <source>Text2CAD:        CD × 1000 %1 (floor %2)</source>
        <translation>Text2CAD：       CD × 1000 %1（下限 %2）</translation>
    </message>
    <message>
        <source>Th&amp;eme</source>
        <translation>主题(&amp;E)</translation>
    </message>
    <message>
        <source>That bearing is not in Tessera&apos;s tables. Give its diameter.</source>
        <translation>Tessera 的数据表中没有该轴承。请给出其直径。</translation>
    </message>
    <message>
        <source>That change would alter what the instruction says to keep.</source>
        <translation>该更改会改变指令要求保持不变的内容。</translation>
    </message>
    <message>
        <source>That leaves no depth: it is %1 mm now.</source>
        <translation>这会使深度不复存在：当前深度为 %1 mm。</translation>
    </message>
    <message>
        <source>That leaves nothing of the loop.</source>
        <translation>这会使轮廓完全消失。</translation>
    </message>
    <message>
        <source>That shape cannot be %1 as well.</source>
        <translation>该形状不能同时为 %1。</translation>
    </message>
    <message>
        <source>That shape cannot be narrow as well.</source>
        <translation>该形状不能同时为窄长形。</translation>
    </message>
    <message>
        <source>That shape cannot have %1 sides or corners.</source>
        <translation>该形状不能有 %1 条边或相应数量的角。</translation>
    </message>
    <message>
        <source>That side of the loop is no circle&apos;s arc.</source>
        <translation>轮廓的这条边不是圆弧。</translation>
    </message>
    <message>
        <source>That side of the loop is not straight.</source>
        <translation>轮廓的这条边不是直线。</translation>
    </message>
    <message>
        <source>The %1 takes a standard %2 head.</source>
        <translation>“%1”按标准 %2 螺钉头确定尺寸。</translation>
    </message>
    <message>
        <source>The DeepCAD model has no extrusion of a closed profile, so it has no solid.</source>
        <translation>该 DeepCAD 模型中没有对封闭截面的拉伸，因此没有实体。</translation>
    </message>
    <message>
        <source>The FlexCAD extrusion at token %1 has no depth, no plane or no size.</source>
        <translation>第 %1 个标记处的 FlexCAD 拉伸缺少深度、平面或尺寸。</translation>
    </message>
    <message>
        <source>The FlexCAD loop that ends at token %1 encloses nothing.</source>
        <translation>止于第 %1 个标记的 FlexCAD 轮廓未围成任何区域。</translation>
    </message>
    <message>
        <source>The FlexCAD loop that ends at token %1 has a curve with no length or no bend, or a circle among other curves.</source>
        <translation>止于第 %1 个标记的 FlexCAD 轮廓中，有曲线的长度或曲率为零，或有圆与其他曲线混在一起。</translation>
    </message>
    <message>
        <source>The FlexCAD text ends where %1 should be.</source>
        <translation>FlexCAD 文本提前结束，此处应为：%1。</translation>
    </message>
    <message>
        <source>The HDF5 library could not write the vectors.</source>
        <translation>HDF5 库无法写入向量。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>JSON 的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The STEP file is cut short.</source>
        <translation>STEP 文件不完整。</translation>
    </message>
    <message>
        <source>The STEP file is damaged or holds no shape.</source>
        <translation>STEP 文件已损坏或不含任何形体。</translation>
    </message>
    <message>
        <source>The angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The annotations need a folder of their own, which may lie inside %1.</source>
        <translation>标注需要单独的文件夹，该文件夹可以位于 %1 内。</translation>
    </message>
    <message>
        <source>The area cannot stay as it is with that change.</source>
        <translation>进行该更改后，面积无法保持不变。</translation>
    </message>
    <message>
        <source>The batch has an error in place of this reply: %1</source>
        <translation>批处理返回了错误，而非此回复：%1</translation>
    </message>
    <message>
        <source>The big end</source>
        <translation>大端</translation>
    </message>
    <message>
        <source>The branch is measured from the axis of the run.</source>
        <translation>支管从主管轴线量起。</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The chamfer</source>
        <translation>倒角</translation>
    </message>
    <message>
        <source>The clearance hole for %1 is Ø%2.</source>
        <translation>%1 的间隙孔为 Ø%2。</translation>
    </message>
    <message>
        <source>The command sequence does not end with an &lt;Extrude&gt;.</source>
        <translation>命令序列未以 &lt;Extrude&gt; 结尾。</translation>
    </message>
    <message>
        <source>The command sequence has no &lt;EOS&gt;, so it may be cut short.</source>
        <translation>命令序列没有 &lt;EOS&gt;，可能已被截断。</translation>
    </message>
    <message>
        <source>The coordinates have no unit, so all numbers are millimetres, even those called metres.</source>
        <translation>坐标没有单位，因此所有数值均以毫米计，即使写的是米。</translation>
    </message>
    <message>
        <source>The corner radius does not fit on “%1”.</source>
        <translation>“%1”上容纳不下该圆角半径。</translation>
    </message>
    <message>
        <source>The corners are already rounded, so they can only change together.</source>
        <translation>这些角已倒圆角，因此只能一起更改。</translation>
    </message>
    <message>
        <source>The counterbore&apos;s depth</source>
        <translation>沉头孔深度</translation>
    </message>
    <message>
        <source>The countersink is %1°.</source>
        <translation>埋头孔的锥角为 %1°。</translation>
    </message>
    <message>
        <source>The countersink&apos;s depth</source>
        <translation>埋头孔深度</translation>
    </message>
    <message>
        <source>The curve at (%1, %2) has no length.</source>
        <translation>(%1, %2) 处的曲线长度为零。</translation>
    </message>
    <message>
        <source>The curve “%1” is unknown.</source>
        <translation>未知的曲线“%1”。</translation>
    </message>
    <message>
        <source>The dataset “vec” does not hold numbers, or it is damaged.</source>
        <translation>数据集“vec”的内容不是数值，或已损坏。</translation>
    </message>
    <message>
        <source>The depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>The diameter of “%1” is taken at its middle.</source>
        <translation>“%1”的直径按中径计。</translation>
    </message>
    <message>
        <source>The distance could not be measured.</source>
        <translation>无法测量该距离。</translation>
    </message>
    <message>
        <source>The distance is to the loop&apos;s centre.</source>
        <translation>该距离量至轮廓的中心。</translation>
    </message>
    <message>
        <source>The distance is to the loop&apos;s edge.</source>
        <translation>该距离量至轮廓的边缘。</translation>
    </message>
    <message>
        <source>The download does not have the SHA-256 that %1 states, so it was deleted. Try again.</source>
        <translation>下载文件的 SHA-256 与 %1 提供的不符，已将其删除。请重试。</translation>
    </message>
    <message>
        <source>The draft stays, since the model&apos;s version is worse by the check. %1</source>
        <translation>根据检查结果，模型的版本更差，因此保留草稿。%1</translation>
    </message>
    <message>
        <source>The drawing could not be set as PDF.</source>
        <translation>无法将工程图排版为 PDF。</translation>
    </message>
    <message>
        <source>The endpoint must be an address such as http://127.0.0.1:8080/v1.</source>
        <translation>端点必须是形如 http://127.0.0.1:8080/v1 的地址。</translation>
    </message>
    <message>
        <source>The extrusion has no depth; %1 stands in for it.</source>
        <translation>该拉伸未给出深度，以 %1 代替。</translation>
    </message>
    <message>
        <source>The extrusion has only an overall size, so its direction is a guess.</source>
        <translation>该拉伸只给出了总体尺寸，因此其方向为推测所得。</translation>
    </message>
    <message>
        <source>The extrusion&apos;s depth</source>
        <translation>拉伸深度</translation>
    </message>
    <message>
        <source>The faces around the old loop cannot be closed over it.</source>
        <translation>无法用原轮廓周围的面将其封闭。</translation>
    </message>
    <message>
        <source>The feature that it repeats is not among the earlier ones.</source>
        <translation>它所阵列的特征不在之前的特征中。</translation>
    </message>
    <message>
        <source>The figures appear with the part.</source>
        <translation>生成零件后将显示各项数据。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The first size of the corner is the level one.</source>
        <translation>该角的第一个尺寸取为水平方向的尺寸。</translation>
    </message>
    <message>
        <source>The floor is as thick as the walls.</source>
        <translation>底厚与壁厚相同。</translation>
    </message>
    <message>
        <source>The follow-up is empty.</source>
        <translation>后续修改为空。</translation>
    </message>
    <message>
        <source>The formula “%1” has no value.</source>
        <translation>公式“%1”无法求值。</translation>
    </message>
    <message>
        <source>The geometry kernel could not build this (%1 %2).</source>
        <translation>几何内核无法完成构建（%1 %2）。</translation>
    </message>
    <message>
        <source>The geometry kernel crashed.</source>
        <translation>几何内核已崩溃。</translation>
    </message>
    <message>
        <source>The inside of “%1” does not fit in it.</source>
        <translation>“%1”容纳不下其内腔。</translation>
    </message>
    <message>
        <source>The inside of “%1” has no size.</source>
        <translation>“%1”的内腔未给出尺寸。</translation>
    </message>
    <message>
        <source>The inside of “%1” stops at the face that it stands on.</source>
        <translation>“%1”的内腔止于其所在的面。</translation>
    </message>
    <message>
        <source>The instruction gives more than one place.</source>
        <translation>指令给出了不止一个位置。</translation>
    </message>
    <message>
        <source>The instruction gives two different counts.</source>
        <translation>指令给出了两个不同的数量。</translation>
    </message>
    <message>
        <source>The instruction gives two different values for one size.</source>
        <translation>指令为同一尺寸给出了两个不同的值。</translation>
    </message>
    <message>
        <source>The instruction is empty.</source>
        <translation>指令为空。</translation>
    </message>
    <message>
        <source>The instruction names two shapes.</source>
        <translation>指令中指定了两种形状。</translation>
    </message>
    <message>
        <source>The instruction names two threads.</source>
        <translation>指令中指定了两种螺纹。</translation>
    </message>
    <message>
        <source>The key holds a space or another character that a key cannot have.</source>
        <translation>密钥中含有空格或其他不允许的字符。</translation>
    </message>
    <message>
        <source>The keyway has the sizes of DIN 6885.</source>
        <translation>键槽尺寸按 DIN 6885 选取。</translation>
    </message>
    <message>
        <source>The keyway&apos;s open sizes follow DIN 6885.</source>
        <translation>键槽未指定的尺寸按 DIN 6885 选取。</translation>
    </message>
    <message>
        <source>The language changes when Tessera next starts.</source>
        <translation>语言将在下次启动 Tessera 时更改。</translation>
    </message>
    <message>
        <source>The length of the axis</source>
        <translation>轴线长度</translation>
    </message>
    <message>
        <source>The length of “%1” is taken without its round ends.</source>
        <translation>“%1”的长度不含两端圆头。</translation>
    </message>
    <message>
        <source>The library %1 is damaged.</source>
        <translation>示例库 %1 已损坏。</translation>
    </message>
    <message>
        <source>The library %1 was made by a newer Tessera. Update Tessera to use it.</source>
        <translation>示例库 %1 由更新版本的 Tessera 创建。请更新 Tessera 后再使用。</translation>
    </message>
    <message>
        <source>The library already has another exemplar named “%1”.</source>
        <translation>示例库中已有另一个名为“%1”的示例。</translation>
    </message>
    <message>
        <source>The loop cannot be made %1 mm shorter that way.</source>
        <translation>轮廓无法沿该方向缩短 %1 mm。</translation>
    </message>
    <message>
        <source>The loop has %1 such corners, not %2.</source>
        <translation>轮廓有 %1 个这样的角，而不是 %2 个。</translation>
    </message>
    <message>
        <source>The loop has no flat end that could move.</source>
        <translation>该轮廓没有可移动的平端面。</translation>
    </message>
    <message>
        <source>The loop has no one corner there.</source>
        <translation>无法在轮廓的该处确定唯一的角。</translation>
    </message>
    <message>
        <source>The loop has no such corners.</source>
        <translation>轮廓没有这样的角。</translation>
    </message>
    <message>
        <source>The loop that it changes is no longer on the solid.</source>
        <translation>它所更改的轮廓已不在实体上。</translation>
    </message>
    <message>
        <source>The lower left corner</source>
        <translation>左下角</translation>
    </message>
    <message>
        <source>The mesh does not enclose a valid solid.</source>
        <translation>网格未围成有效的实体。</translation>
    </message>
    <message>
        <source>The mesh has no area.</source>
        <translation>网格的面积为零。</translation>
    </message>
    <message>
        <source>The mesh has open edges, so it does not enclose a solid.</source>
        <translation>网格有开放边，因此未围成实体。</translation>
    </message>
    <message>
        <source>The model changed nothing</source>
        <translation>模型未作更改</translation>
    </message>
    <message>
        <source>The model did not finish its reply (%1).</source>
        <translation>模型未完成回复（%1）。</translation>
    </message>
    <message>
        <source>The model did not help: %1</source>
        <translation>模型未能提供帮助：%1</translation>
    </message>
    <message>
        <source>The model gave no verdict that could be read.</source>
        <translation>模型未给出可识别的判定。</translation>
    </message>
    <message>
        <source>The model is drawing…</source>
        <translation>模型正在绘制…</translation>
    </message>
    <message>
        <source>The model loads again when it is needed.</source>
        <translation>需要时会重新加载模型。</translation>
    </message>
    <message>
        <source>The model needs %1 in %2, where %3 is free.</source>
        <translation>模型需要在 %2 中占用 %1，而可用空间为 %3。</translation>
    </message>
    <message>
        <source>The model takes p&amp;ictures</source>
        <translation>模型支持图片输入(&amp;I)</translation>
    </message>
    <message>
        <source>The model&apos;s reply has no CadQuery code. It begins: “%1”</source>
        <translation>模型的回复中没有 CadQuery 代码。其开头为：“%1”</translation>
    </message>
    <message>
        <source>The model&apos;s reply holds no command sequence that ends in &lt;EOS&gt;.</source>
        <translation>模型的回复中没有以 &lt;EOS&gt; 结尾的命令序列。</translation>
    </message>
    <message>
        <source>The model&apos;s reply is empty, so it has no code.</source>
        <translation>模型的回复为空，因此没有代码。</translation>
    </message>
    <message>
        <source>The nearest size on the solid is Ø%1.</source>
        <translation>实体上最接近的尺寸为 Ø%1。</translation>
    </message>
    <message>
        <source>The network&apos;s process ended unexpectedly.</source>
        <translation>神经网络进程意外终止。</translation>
    </message>
    <message>
        <source>The new loop would cross or touch itself.</source>
        <translation>新轮廓会自相交或自接触。</translation>
    </message>
    <message>
        <source>The new loop would no longer hold %1.</source>
        <translation>新轮廓将无法再包含%1。</translation>
    </message>
    <message>
        <source>The new loop would not stay inside %1.</source>
        <translation>新轮廓会超出%1。</translation>
    </message>
    <message>
        <source>The new loop would run into %1.</source>
        <translation>新轮廓会与%1干涉。</translation>
    </message>
    <message>
        <source>The new loop would run into another feature, or out of the material.</source>
        <translation>新轮廓会与其他特征干涉，或超出材料范围。</translation>
    </message>
    <message>
        <source>The new loop would run into another feature.</source>
        <translation>新轮廓会与其他特征干涉。</translation>
    </message>
    <message>
        <source>The new loops would run into each other.</source>
        <translation>新轮廓会相互干涉。</translation>
    </message>
    <message>
        <source>The notch is cut into the material around the hole.</source>
        <translation>缺口切入孔周围的材料。</translation>
    </message>
    <message>
        <source>The nut trap for %1 is %2 across flats.</source>
        <translation>%1 的螺母槽对边距为 %2。</translation>
    </message>
    <message>
        <source>The offset is outward.</source>
        <translation>向外偏移。</translation>
    </message>
    <message>
        <source>The offset of an ellipse is no ellipse. Give its new axes instead.</source>
        <translation>椭圆偏移后不再是椭圆。请改为给出新的长轴和短轴。</translation>
    </message>
    <message>
        <source>The operation “%1” is unknown.</source>
        <translation>未知的操作“%1”。</translation>
    </message>
    <message>
        <source>The outline is open from (%1, %2) to (%3, %4); a straight line stands in.</source>
        <translation>外轮廓在 (%1, %2) 与 (%3, %4) 之间未闭合，以直线补齐。</translation>
    </message>
    <message>
        <source>The outline of “%1” is not known.</source>
        <translation>“%1”的外形未知。</translation>
    </message>
    <message>
        <source>The overall size makes this step %1 deep, but its depths give %2; %3 was used.</source>
        <translation>按总体尺寸，此步骤的深度为 %1，但按其深度值则为 %2；已采用 %3。</translation>
    </message>
    <message>
        <source>The part appears as you type</source>
        <translation>零件会随输入即时显示</translation>
    </message>
    <message>
        <source>The part has %1 features called “%2”. Click the one to remove.</source>
        <translation>零件有 %1 个名为“%2”的特征。请单击要删除的那一个。</translation>
    </message>
    <message>
        <source>The part has changed meanwhile.</source>
        <translation>零件在此期间已发生更改。</translation>
    </message>
    <message>
        <source>The part has no edges for “%1”.</source>
        <translation>零件没有适用于“%1”的边。</translation>
    </message>
    <message>
        <source>The part has no feature called “%1”.</source>
        <translation>零件没有名为“%1”的特征。</translation>
    </message>
    <message>
        <source>The part has no features.</source>
        <translation>零件没有特征。</translation>
    </message>
    <message>
        <source>The part has no flat face.</source>
        <translation>零件上没有平面。</translation>
    </message>
    <message>
        <source>The part has no loop “%1”. “tessera loops” lists them.</source>
        <translation>零件没有轮廓“%1”。可用“tessera loops”列出所有轮廓。</translation>
    </message>
    <message>
        <source>The part has no loops.</source>
        <translation>零件没有轮廓。</translation>
    </message>
    <message>
        <source>The part has no parameter for “%1”.</source>
        <translation>零件没有与“%1”对应的参数。</translation>
    </message>
    <message>
        <source>The part has no parameter “%1”.</source>
        <translation>零件没有参数“%1”。</translation>
    </message>
    <message>
        <source>The part has no parameter “%1”. It has %2.</source>
        <translation>零件没有参数“%1”。现有参数：%2。</translation>
    </message>
    <message>
        <source>The part has no size.</source>
        <translation>零件没有尺寸。</translation>
    </message>
    <message>
        <source>The part is an open mesh, so it has no volume to overlap.</source>
        <translation>零件是开放网格，没有可用于计算重叠的体积。</translation>
    </message>
    <message>
        <source>The part is hollow, though the text says “%1”.</source>
        <translation>零件是空心的，但文本中写的是“%1”。</translation>
    </message>
    <message>
        <source>The part is in %1 separate pieces.</source>
        <translation>零件由 %1 个互不相连的部分组成。</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>无法对图片编码。</translation>
    </message>
    <message>
        <source>The picture is written as .png.</source>
        <translation>图片须保存为 .png 格式。</translation>
    </message>
    <message>
        <source>The project %1 is damaged. %2</source>
        <translation>项目 %1 已损坏。%2</translation>
    </message>
    <message>
        <source>The project has no part yet.</source>
        <translation>项目中还没有零件。</translation>
    </message>
    <message>
        <source>The provider&apos;s protocol must be one of %1.</source>
        <translation>提供方的协议必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>The quotation mark in the row at line %1 is never closed.</source>
        <translation>位于第 %1 行的记录中有引号未闭合。</translation>
    </message>
    <message>
        <source>The radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The reader does not know what this asks for.</source>
        <translation>解析器无法理解此处的要求。</translation>
    </message>
    <message>
        <source>The reader found no body with sizes in this text. Give the part&apos;s sizes, or ask a model.</source>
        <translation>解析器未在此文本中找到带尺寸的主体。请给出零件的尺寸，或询问模型。</translation>
    </message>
    <message>
        <source>The recess of Ø%1 would be no wider than the hole.</source>
        <translation>Ø%1 的沉孔不大于孔径。</translation>
    </message>
    <message>
        <source>The record has no “file”, “minimal_json”, “cad_json”, “flexcad”, “cadquery” or “ccs”.</source>
        <translation>该记录没有“file”、“minimal_json”、“cad_json”、“flexcad”、“cadquery”或“ccs”。</translation>
    </message>
    <message>
        <source>The record has no “reference”.</source>
        <translation>该记录没有“reference”。</translation>
    </message>
    <message>
        <source>The record has no “spec” text.</source>
        <translation>该记录没有“spec”文本。</translation>
    </message>
    <message>
        <source>The reference cannot be used. %1</source>
        <translation>无法使用该参考件。%1</translation>
    </message>
    <message>
        <source>The reference is an open mesh, so it has no volume to overlap.</source>
        <translation>参考件是开放网格，没有可用于计算重叠的体积。</translation>
    </message>
    <message>
        <source>The reply was cut off at the model&apos;s length limit.</source>
        <translation>回复因达到模型的长度上限而被截断。</translation>
    </message>
    <message>
        <source>The reply was cut off at the model&apos;s length limit. Use fewer exemplars or a larger context.</source>
        <translation>回复因达到模型的长度上限而被截断。请减少示例数量或增大上下文。</translation>
    </message>
    <message>
        <source>The reply was cut off: its code block never ends.</source>
        <translation>回复被截断：其代码块没有结束。</translation>
    </message>
    <message>
        <source>The reply was cut off: the stream ended before the model had finished.</source>
        <translation>回复被截断：模型尚未完成，数据流就已结束。</translation>
    </message>
    <message>
        <source>The results would replace %1. Choose another folder.</source>
        <translation>结果会覆盖 %1。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The row at line %1 has more cells than the header. Put text that holds a “%2” in quotation marks.</source>
        <translation>位于第 %1 行的记录，其单元格比表头多。请给含有“%2”的文本加上引号。</translation>
    </message>
    <message>
        <source>The sandbox keeps a script from the network, other programs and files outside its own folder. %1</source>
        <translation>沙箱禁止脚本访问网络、其他程序及其自身文件夹之外的文件。%1</translation>
    </message>
    <message>
        <source>The script crashed (%1).</source>
        <translation>脚本已崩溃（%1）。</translation>
    </message>
    <message>
        <source>The script ended (exit code %1) before it gave a solid.</source>
        <translation>脚本在生成实体之前已结束（退出码 %1）。</translation>
    </message>
    <message>
        <source>The script made no solid. Assign one to “result”.</source>
        <translation>脚本未生成实体。请将实体赋给“result”。</translation>
    </message>
    <message>
        <source>The script passed its memory limit of %1 MB and was stopped.</source>
        <translation>脚本超出了 %1 MB 的内存上限，已停止。</translation>
    </message>
    <message>
        <source>The script passed its output limit of %1 MB printed, or %2 MB in %3 files, and was stopped.</source>
        <translation>脚本超出了输出上限（打印 %1 MB，或 %3 个文件共 %2 MB），已停止。</translation>
    </message>
    <message>
        <source>The script ran longer than its time limit of %1 s and was stopped. Does it loop forever?</source>
        <translation>脚本运行超过了 %1 秒的时限，已停止。是否存在死循环？</translation>
    </message>
    <message>
        <source>The server failed in mid-reply: %1</source>
        <translation>服务器在回复过程中出错：%1</translation>
    </message>
    <message>
        <source>The server sent more than %1 MB.</source>
        <translation>服务器发送的数据超过 %1 MB。</translation>
    </message>
    <message>
        <source>The shape cannot face that way.</source>
        <translation>该形状无法朝向那个方向。</translation>
    </message>
    <message>
        <source>The share of the specification&apos;s phrases, weighted by length, that these exemplars contain.</source>
        <translation>这些示例涵盖的规格说明短语所占的比例（按长度加权）。</translation>
    </message>
    <message>
        <source>The size is across the flats.</source>
        <translation>该尺寸指对边距。</translation>
    </message>
    <message>
        <source>The size is of the diameter.</source>
        <translation>该尺寸指直径。</translation>
    </message>
    <message>
        <source>The size of the corners is chosen to suit the sides.</source>
        <translation>各角的尺寸根据边长选定。</translation>
    </message>
    <message>
        <source>The sizes in the instruction contradict each other.</source>
        <translation>指令中的尺寸相互矛盾。</translation>
    </message>
    <message>
        <source>The sketch has a gap at (%1, %2).</source>
        <translation>草图在 (%1, %2) 处有间隙。</translation>
    </message>
    <message>
        <source>The sketch is scaled by %1 about its origin.</source>
        <translation>草图以其原点为中心按比例 %1 缩放。</translation>
    </message>
    <message>
        <source>The sketch names more faces or loops than the %1 that it draws.</source>
        <translation>草图提到的面或轮廓多于实际绘制的 %1 个。</translation>
    </message>
    <message>
        <source>The small end</source>
        <translation>小端</translation>
    </message>
    <message>
        <source>The solid could not be converted to STEP.</source>
        <translation>无法将实体转换为 STEP。</translation>
    </message>
    <message>
        <source>The solid could not be written as STEP.</source>
        <translation>无法将实体保存为 STEP。</translation>
    </message>
    <message>
        <source>The solid has %1.</source>
        <translation>实体上有 %1 个。</translation>
    </message>
    <message>
        <source>The solid has no round hole.</source>
        <translation>实体上没有圆孔。</translation>
    </message>
    <message>
        <source>The solid has no such edges.</source>
        <translation>实体没有这样的边。</translation>
    </message>
    <message>
        <source>The solid measures %1.</source>
        <translation>实体的实测尺寸为 %1。</translation>
    </message>
    <message>
        <source>The solid would replace %1, which a record names as its file. Choose another folder.</source>
        <translation>实体会覆盖 %1，而某条记录已将其指定为自己的文件。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The sources hold no exemplars.</source>
        <translation>来源中没有示例。</translation>
    </message>
    <message>
        <source>The sources hold no parts. Tessera reads .%1.</source>
        <translation>来源中没有零件。Tessera 可读取 .%1。</translation>
    </message>
    <message>
        <source>The specification does not fit the model&apos;s context of %1 tokens.</source>
        <translation>规格说明超出了模型的上下文长度（%1 个 token）。</translation>
    </message>
    <message>
        <source>The specification is empty.</source>
        <translation>规格说明为空。</translation>
    </message>
    <message>
        <source>The system keychain is not available (%1). Set TESSERA_API_KEY in the environment instead.</source>
        <translation>系统密钥环不可用（%1）。请改为设置环境变量 TESSERA_API_KEY。</translation>
    </message>
    <message>
        <source>The tab is material that stands into the hole.</source>
        <translation>凸耳是伸入孔内的材料。</translation>
    </message>
    <message>
        <source>The text gives no curves; a circle stands in for them.</source>
        <translation>文本未给出曲线，以圆代替。</translation>
    </message>
    <message>
        <source>The text gives no curves; a square stands in for them.</source>
        <translation>文本未给出曲线，以正方形代替。</translation>
    </message>
    <message>
        <source>The text gives the sketch a size of %1, but its curves span %2.</source>
        <translation>文本给出的草图尺寸为 %1，但其曲线的跨度为 %2。</translation>
    </message>
    <message>
        <source>The text leaves out more than %1 curves in a row.</source>
        <translation>文本连续遗漏了超过 %1 条曲线。</translation>
    </message>
    <message>
        <source>The text ties several features together, which the reader may have misread. Compare the part with the text.</source>
        <translation>文本将多个特征相互关联，解析器可能理解有误。请对照文本核对零件。</translation>
    </message>
    <message>
        <source>The top edges</source>
        <translation>顶部的边</translation>
    </message>
    <message>
        <source>The vertical edges</source>
        <translation>竖直边</translation>
    </message>
    <message>
        <source>The view keeps the last part that built.</source>
        <translation>视图保留上一个构建成功的零件。</translation>
    </message>
    <message>
        <source>The wall</source>
        <translation>壁厚</translation>
    </message>
    <message>
        <source>The wall is as thick at the corners as elsewhere.</source>
        <translation>转角处的壁厚与其他部位相同。</translation>
    </message>
    <message>
        <source>The wall of “%1” is measured along the radius, not square to its slope.</source>
        <translation>“%1”的壁厚沿径向测量，而非垂直于斜面。</translation>
    </message>
    <message>
        <source>The weights are damaged: their number does not fit the network.</source>
        <translation>权重已损坏：其数量与网络不符。</translation>
    </message>
    <message>
        <source>The worst results, each beside its reference</source>
        <translation>最差的结果（各与其参考件并排）</translation>
    </message>
    <message>
        <source>There are only %1 variants.</source>
        <translation>只有 %1 个方案。</translation>
    </message>
    <message>
        <source>There is no case “%1”.</source>
        <translation>不存在用例“%1”。</translation>
    </message>
    <message>
        <source>There is no command &lt;%1&gt;.</source>
        <translation>不存在命令 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>There is no far side for it to come out of.</source>
        <translation>没有可供其穿出的另一侧。</translation>
    </message>
    <message>
        <source>There is no library at %1. Make one with “tessera library add”.</source>
        <translation>%1 处没有示例库。请用“tessera library add”创建。</translation>
    </message>
    <message>
        <source>There is no material where it stands.</source>
        <translation>其所在位置没有材料。</translation>
    </message>
    <message>
        <source>There is no side that way.</source>
        <translation>该方向上没有边。</translation>
    </message>
    <message>
        <source>There is no solid before it to work on.</source>
        <translation>在它之前没有可供操作的实体。</translation>
    </message>
    <message>
        <source>There is no solid to measure.</source>
        <translation>没有可测量的实体。</translation>
    </message>
    <message>
        <source>There is no such other loop on this plane.</source>
        <translation>此平面上没有这样的其他轮廓。</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存工作。</translation>
    </message>
    <message>
        <source>There is not just one other loop that fits those words.</source>
        <translation>符合该描述的其他轮廓不存在或不唯一。</translation>
    </message>
    <message>
        <source>There is nothing yet to cut from.</source>
        <translation>尚无可供切除的材料。</translation>
    </message>
    <message>
        <source>These are not the axes of the sketch&apos;s plane.</source>
        <translation>这些不是草图平面的坐标轴。</translation>
    </message>
    <message>
        <source>These curves enclose no area.</source>
        <translation>这些曲线未围成任何区域。</translation>
    </message>
    <message>
        <source>They differ on its outline as seen along %1.</source>
        <translation>二者对其沿 %1 方向所见外形的判断不一致。</translation>
    </message>
    <message>
        <source>They differ on its size along %1.</source>
        <translation>二者对其 %1 方向尺寸的判断不一致。</translation>
    </message>
    <message>
        <source>This HDF5 file has no dataset “vec” of 17 columns, as DeepCAD writes it.</source>
        <translation>此 HDF5 文件中没有 DeepCAD 格式的 17 列数据集“vec”。</translation>
    </message>
    <message>
        <source>This arc has only its ends; a straight line stands in.</source>
        <translation>此圆弧只给出了端点，以直线代替。</translation>
    </message>
    <message>
        <source>This did not build</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>This differs from the depth given before it, which was used.</source>
        <translation>这与前面给出的深度不一致，已采用前面的深度。</translation>
    </message>
    <message>
        <source>This differs from the placement given before it, which was used.</source>
        <translation>这与前面给出的位置不一致，已采用前面的位置。</translation>
    </message>
    <message>
        <source>This draft could not be checked against all of the text.</source>
        <translation>未能对照全部文本检查此草稿。</translation>
    </message>
    <message>
        <source>This is not a JSON object.</source>
        <translation>这不是 JSON 对象。</translation>
    </message>
    <message>
        <source>This is not a STEP file.</source>
        <translation>这不是 STEP 文件。</translation>
    </message>
    <message>
        <source>This is not a whole BREP file in text form.</source>
        <translation>这不是完整的文本格式 BREP 文件。</translation>
    </message>
    <message>
        <source>This is not a whole STL file.</source>
        <translation>这不是完整的 STL 文件。</translation>
    </message>
    <message>
        <source>This is not an HDF5 file, or it is damaged.</source>
        <translation>这不是 HDF5 文件，或文件已损坏。</translation>
    </message>
    <message>
        <source>This is not valid %1 JSON: %2.</source>
        <translation>这不是有效的 %1 JSON：%2。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>This is the best of %1 answers, by the check.</source>
        <translation>根据检查结果，这是 %1 个回答中最好的一个。</translation>
    </message>
    <message>
        <source>This loop has no countersink. A counterbore of a solid is a loop of its own: pick that one.</source>
        <translation>此轮廓没有埋头孔。实体上的沉头孔是单独的轮廓，请选择该轮廓。</translation>
    </message>
    <message>
        <source>This loop has no outline around it to measure from.</source>
        <translation>此轮廓周围没有可作为测量基准的外轮廓。</translation>
    </message>
    <message>
        <source>This loop is %1, which has no one such size. Name the shape that you want.</source>
        <translation>此轮廓是%1，没有唯一对应的此类尺寸。请指明所需的形状。</translation>
    </message>
    <message>
        <source>This loop is revolved, lofted or swept, so it has no depth.</source>
        <translation>此轮廓用于旋转、放样或扫描，因此没有深度。</translation>
    </message>
    <message>
        <source>This loop lies in the %1 plane, so %2 does not run along it.</source>
        <translation>此轮廓位于 %1 平面内，因此 %2 方向不在其平面内。</translation>
    </message>
    <message>
        <source>This outline crosses itself; a plain one through its points stands in.</source>
        <translation>此外轮廓自相交，以经过其各点的简单轮廓代替。</translation>
    </message>
    <message>
        <source>This part did not come from the text above. Generate replaces it.</source>
        <translation>此零件并非由上方文本生成。单击“生成”将替换它。</translation>
    </message>
    <message>
        <source>This step has no placement; the XY plane at the origin stands in.</source>
        <translation>此步骤未给出位置，以过原点的 XY 平面代替。</translation>
    </message>
    <message>
        <source>This step has no sketch that the reader can draw.</source>
        <translation>此步骤没有解析器能绘制的草图。</translation>
    </message>
    <message>
        <source>Those corners do not make that shape.</source>
        <translation>这些顶点无法构成该形状。</translation>
    </message>
    <message>
        <source>Tiling ratio</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Tiling ratio %1</source>
        <translation>覆盖率 %1</translation>
    </message>
    <message>
        <source>Tiling ratio and IoU</source>
        <translation>覆盖率与 IoU</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>钛</translation>
    </message>
    <message>
        <source>To add a feature, pick the face that it goes on, not a loop.</source>
        <translation>要添加特征，请选择放置它的面，而不是轮廓。</translation>
    </message>
    <message>
        <source>Token %1 of the FlexCAD text is “%2”, where %3 should be.</source>
        <translation>FlexCAD 文本的第 %1 个标记是“%2”，此处应为：%3。</translation>
    </message>
    <message>
        <source>Training on the %1 from step %2, with %3 records; %4 left out.</source>
        <translation>正在 %1 上从第 %2 步开始训练，使用 %3 条记录；已略过 %4 条。</translation>
    </message>
    <message>
        <source>True size, as placed</source>
        <translation>实际尺寸，按原位置</translation>
    </message>
    <message>
        <source>True size, once aligned</source>
        <translation>实际尺寸，对齐后</translation>
    </message>
    <message>
        <source>True size:       IoU %1 %2; box error %3, %4, %5 mm; volume error %6 mm³</source>
        <translation>实际尺寸：       IoU %1（%2）；包围盒误差 %3、%4、%5 mm；体积误差 %6 mm³</translation>
    </message>
    <message>
        <source>True-size IoU ↑</source>
        <translation>实际尺寸 IoU ↑</translation>
    </message>
    <message>
        <source>Two parts are named “%1”. Give the folder that holds both, or rename one.</source>
        <translation>有两个零件都名为“%1”。请指定同时包含二者的文件夹，或重命名其中一个。</translation>
    </message>
    <message>
        <source>Type I: syntax</source>
        <translation>I 类：语法</translation>
    </message>
    <message>
        <source>Type II: API misuse</source>
        <translation>II 类：API 误用</translation>
    </message>
    <message>
        <source>Type III: geometry</source>
        <translation>III 类：几何</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Type its specification on the left, or start from an example.</source>
        <translation>在左侧输入规格说明，或从一个例子开始。</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>未回答</translation>
    </message>
    <message>
        <source>Unmet</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>Unmet: %1</source>
        <translation>未满足：%1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Use &amp;Other Weights…</source>
        <translation>使用其他权重(&amp;O)…</translation>
    </message>
    <message>
        <source>Use This</source>
        <translation>使用此项</translation>
    </message>
    <message>
        <source>Use Weights</source>
        <translation>使用权重</translation>
    </message>
    <message>
        <source>Use a Library</source>
        <translation>使用示例库</translation>
    </message>
    <message>
        <source>Use as Reference</source>
        <translation>用作参考件</translation>
    </message>
    <message>
        <source>Use the &amp;Default Library</source>
        <translation>使用默认示例库(&amp;D)</translation>
    </message>
    <message>
        <source>Use the Shipped &amp;Weights</source>
        <translation>使用自带权重(&amp;W)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>View cube</source>
        <translation>视图立方体</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>What ends has “%1”?</source>
        <translation>“%1”的两端是什么形状？</translation>
    </message>
    <message>
        <source>Where are the coordinates measured from?</source>
        <translation>坐标从何处量起？</translation>
    </message>
    <message>
        <source>Where to cut</source>
        <translation>剖切位置</translation>
    </message>
    <message>
        <source>Which edge has “%1”?</source>
        <translation>“%1”在哪条边上？</translation>
    </message>
    <message>
        <source>Which edges have “%1”?</source>
        <translation>“%1”应用于哪些边？</translation>
    </message>
    <message>
        <source>Which end has “%1”?</source>
        <translation>“%1”在哪一端？</translation>
    </message>
    <message>
        <source>Which side has “%1”?</source>
        <translation>“%1”在哪个侧面上？</translation>
    </message>
    <message>
        <source>Which way does “%1” run?</source>
        <translation>“%1”沿哪个方向？</translation>
    </message>
    <message>
        <source>Whole sequence ↑</source>
        <translation>完整序列 ↑</translation>
    </message>
    <message>
        <source>Worst at true size</source>
        <translation>实际尺寸下最差</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>最差优先</translation>
    </message>
    <message>
        <source>Wrong size</source>
        <translation>尺寸错误</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1 after %2 steps and %3 s. The loss went from %4 to %5.</source>
        <translation>已写入 %1，共 %2 步，用时 %3 秒。损失从 %4 变为 %5。</translation>
    </message>
    <message>
        <source>Wrote %1 conversations to %2</source>
        <translation>已将 %1 段对话写入 %2</translation>
    </message>
    <message>
        <source>Wrote %1 prompts to %2</source>
        <translation>已将 %1 条提示词写入 %2</translation>
    </message>
    <message>
        <source>Wrote %1: %2 ok, %3 incomplete, %4 failed</source>
        <translation>已写入 %1：%2 个成功，%3 个不完整，%4 个失败</translation>
    </message>
    <message>
        <source>Wrote %1: %2 × %3 × %4 mm, %5 mm³</source>
        <translation>已写入 %1：%2 × %3 × %4 mm，%5 mm³</translation>
    </message>
    <message>
        <source>Your own GGUF &amp;file</source>
        <translation>自己的 GGUF 文件(&amp;F)</translation>
    </message>
    <message>
        <source>Your work is not safe from a crash until you save it. %1</source>
        <translation>保存之前，如果程序崩溃，您的工作可能丢失。%1</translation>
    </message>
    <message>
        <source>a 12 mm square, 3 taller…</source>
        <translation>a 12 mm square, 3 taller…</translation>
    </message>
    <message>
        <source>a bore with a keyway</source>
        <translation>带键槽的孔</translation>
    </message>
    <message>
        <source>a circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>a circle is too small for the grid of 256 steps</source>
        <translation>某个圆对于 256 级网格而言过小</translation>
    </message>
    <message>
        <source>a crescent</source>
        <translation>月牙形</translation>
    </message>
    <message>
        <source>a cross</source>
        <translation>十字形</translation>
    </message>
    <message>
        <source>a curved slot</source>
        <translation>弧形槽</translation>
    </message>
    <message>
        <source>a double-D</source>
        <translation>双 D 形</translation>
    </message>
    <message>
        <source>a face has %1 loops, and the limit is %2</source>
        <translation>某个面有 %1 个轮廓，而上限为 %2</translation>
    </message>
    <message>
        <source>a gear outline</source>
        <translation>齿轮外形</translation>
    </message>
    <message>
        <source>a gear outline of %1 teeth,</source>
        <translation>%1 齿的齿轮外形</translation>
    </message>
    <message>
        <source>a keyhole</source>
        <translation>钥匙孔形</translation>
    </message>
    <message>
        <source>a kite quadrilateral</source>
        <translation>筝形</translation>
    </message>
    <message>
        <source>a lens</source>
        <translation>透镜形</translation>
    </message>
    <message>
        <source>a letter E</source>
        <translation>E 形</translation>
    </message>
    <message>
        <source>a letter H</source>
        <translation>H 形</translation>
    </message>
    <message>
        <source>a letter T or tabbed rectangle</source>
        <translation>T 形或带凸耳的矩形</translation>
    </message>
    <message>
        <source>a letter U or notched rectangle</source>
        <translation>U 形或带缺口的矩形</translation>
    </message>
    <message>
        <source>a letter Z</source>
        <translation>Z 形</translation>
    </message>
    <message>
        <source>a line, an arc or a circle</source>
        <translation>直线、圆弧或圆</translation>
    </message>
    <message>
        <source>a loop has %1 curves, and the limit is %2</source>
        <translation>某个轮廓有 %1 条曲线，而上限为 %2</translation>
    </message>
    <message>
        <source>a loop is too small for the grid of 256 steps</source>
        <translation>某个轮廓对于 256 级网格而言过小</translation>
    </message>
    <message>
        <source>a loop with no area</source>
        <translation>面积为零的轮廓</translation>
    </message>
    <message>
        <source>a major-arc loop</source>
        <translation>优弧弓形</translation>
    </message>
    <message>
        <source>a major-arc sector of a circle</source>
        <translation>优弧扇形</translation>
    </message>
    <message>
        <source>a minor-arc loop resembling a bow</source>
        <translation>劣弧弓形</translation>
    </message>
    <message>
        <source>a minor-arc sector of a circle</source>
        <translation>劣弧扇形</translation>
    </message>
    <message>
        <source>a parallelogram</source>
        <translation>平行四边形</translation>
    </message>
    <message>
        <source>a polygon of %1 sides,</source>
        <translation>%1 边形</translation>
    </message>
    <message>
        <source>a polygon with rounded corners</source>
        <translation>圆角多边形</translation>
    </message>
    <message>
        <source>a quarter-circle</source>
        <translation>四分之一圆</translation>
    </message>
    <message>
        <source>a rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>a rectangle with chamfered corners</source>
        <translation>倒角矩形</translation>
    </message>
    <message>
        <source>a regular %1-gon</source>
        <translation>正 %1 边形</translation>
    </message>
    <message>
        <source>a regular hexagon</source>
        <translation>正六边形</translation>
    </message>
    <message>
        <source>a regular octagon</source>
        <translation>正八边形</translation>
    </message>
    <message>
        <source>a regular pentagon</source>
        <translation>正五边形</translation>
    </message>
    <message>
        <source>a regular polygon</source>
        <translation>正多边形</translation>
    </message>
    <message>
        <source>a rhombus</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>a right trapezoid</source>
        <translation>直角梯形</translation>
    </message>
    <message>
        <source>a right triangle</source>
        <translation>直角三角形</translation>
    </message>
    <message>
        <source>a rounded rectangle</source>
        <translation>圆角矩形</translation>
    </message>
    <message>
        <source>a semicircle</source>
        <translation>半圆</translation>
    </message>
    <message>
        <source>a shape that looks like a rectangle with a smaller rectangle cut off</source>
        <translation>切去一个小矩形的矩形</translation>
    </message>
    <message>
        <source>a shape that looks like a rectangle with one corner cut off</source>
        <translation>切去一角的矩形</translation>
    </message>
    <message>
        <source>a slot</source>
        <translation>长圆槽</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>a star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>a star of %1 points,</source>
        <translation>%1 角星形</translation>
    </message>
    <message>
        <source>a teardrop</source>
        <translation>水滴形</translation>
    </message>
    <message>
        <source>a three-quarter circle</source>
        <translation>四分之三圆</translation>
    </message>
    <message>
        <source>a wall of %1</source>
        <translation>壁厚 %1</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>adds %1%</source>
        <translation>增加 %1%</translation>
    </message>
    <message>
        <source>after &lt;%1&gt;</source>
        <translation>命令 &lt;%1&gt; 之后</translation>
    </message>
    <message>
        <source>an acute triangle</source>
        <translation>锐角三角形</translation>
    </message>
    <message>
        <source>an annular sector</source>
        <translation>扇环</translation>
    </message>
    <message>
        <source>an arch</source>
        <translation>拱形</translation>
    </message>
    <message>
        <source>an arrow</source>
        <translation>箭头形</translation>
    </message>
    <message>
        <source>an ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>an equilateral triangle</source>
        <translation>等边三角形</translation>
    </message>
    <message>
        <source>an extrusion of 18 fields</source>
        <translation>含 18 个字段的拉伸</translation>
    </message>
    <message>
        <source>an irregular quadrilateral</source>
        <translation>不规则四边形</translation>
    </message>
    <message>
        <source>an isosceles acute triangle</source>
        <translation>等腰锐角三角形</translation>
    </message>
    <message>
        <source>an isosceles obtuse triangle</source>
        <translation>等腰钝角三角形</translation>
    </message>
    <message>
        <source>an isosceles right triangle</source>
        <translation>等腰直角三角形</translation>
    </message>
    <message>
        <source>an isosceles trapezoid</source>
        <translation>等腰梯形</translation>
    </message>
    <message>
        <source>an obtuse triangle</source>
        <translation>钝角三角形</translation>
    </message>
    <message>
        <source>an ordinary trapezoid</source>
        <translation>一般梯形</translation>
    </message>
    <message>
        <source>an outline</source>
        <translation>一般轮廓</translation>
    </message>
    <message>
        <source>an outline of %1 arcs,</source>
        <translation>由 %1 段圆弧组成的轮廓</translation>
    </message>
    <message>
        <source>an outline of %1 lines and arcs,</source>
        <translation>由 %1 段直线和圆弧组成的轮廓</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>another loop of the face</source>
        <translation>该面上的另一个轮廓</translation>
    </message>
    <message>
        <source>as placed</source>
        <translation>按原位置</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>bend radius</source>
        <translation>弯曲半径</translation>
    </message>
    <message>
        <source>blind hole</source>
        <translation>盲孔</translation>
    </message>
    <message>
        <source>boss</source>
        <translation>凸台</translation>
    </message>
    <message>
        <source>branch length</source>
        <translation>支管长度</translation>
    </message>
    <message>
        <source>centre x</source>
        <translation>圆心 x</translation>
    </message>
    <message>
        <source>centre y</source>
        <translation>圆心 y</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>counterbore %1 deep</source>
        <translation>沉头孔深 %1</translation>
    </message>
    <message>
        <source>counterbore Ø%1</source>
        <translation>沉头孔 Ø%1</translation>
    </message>
    <message>
        <source>countersink Ø%1 × %2°</source>
        <translation>埋头孔 Ø%1 × %2°</translation>
    </message>
    <message>
        <source>cross-section</source>
        <translation>横截面</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>depth against the normal</source>
        <translation>逆法向的深度</translation>
    </message>
    <message>
        <source>depth along the normal</source>
        <translation>沿法向的深度</translation>
    </message>
    <message>
        <source>diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>end x</source>
        <translation>终点 x</translation>
    </message>
    <message>
        <source>end y</source>
        <translation>终点 y</translation>
    </message>
    <message>
        <source>first</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>flange width</source>
        <translation>翼缘宽度</translation>
    </message>
    <message>
        <source>foot width</source>
        <translation>底脚宽度</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>hex 17 A/F, move 5 left, M6 clearance…</source>
        <translation>hex 17 A/F, move 5 left, M6 clearance…</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>内部 %1</translation>
    </message>
    <message>
        <source>it has no area or no depth on the grid of 256 steps</source>
        <translation>它在 256 级网格上没有面积或深度</translation>
    </message>
    <message>
        <source>it intersects with several faces at once</source>
        <translation>它同时用多个面求交</translation>
    </message>
    <message>
        <source>it is too small for the grid of 256 steps</source>
        <translation>它对于 256 级网格而言过小</translation>
    </message>
    <message>
        <source>it is too thin for the grid of 256 steps</source>
        <translation>它对于 256 级网格而言过薄</translation>
    </message>
    <message>
        <source>it reaches too far beyond the solid</source>
        <translation>它超出实体过远</translation>
    </message>
    <message>
        <source>it sent nothing for %1 s</source>
        <translation>对方在 %1 秒内未发送任何数据</translation>
    </message>
    <message>
        <source>its edges</source>
        <translation>其各边</translation>
    </message>
    <message>
        <source>its end faces</source>
        <translation>其端面</translation>
    </message>
    <message>
        <source>its path</source>
        <translation>其路径</translation>
    </message>
    <message>
        <source>its place</source>
        <translation>其位置</translation>
    </message>
    <message>
        <source>its turned profile</source>
        <translation>其回转截面</translation>
    </message>
    <message>
        <source>leg length</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>length or thickness</source>
        <translation>长度或厚度</translation>
    </message>
    <message>
        <source>length, width or height</source>
        <translation>长度、宽度或高度</translation>
    </message>
    <message>
        <source>llama-server could not run %1: %2</source>
        <translation>llama-server 无法运行 %1：%2</translation>
    </message>
    <message>
        <source>llama.cpp or another OpenAI-compatible server</source>
        <translation>llama.cpp 或其他兼容 OpenAI 的服务器</translation>
    </message>
    <message>
        <source>middle x</source>
        <translation>中点 x</translation>
    </message>
    <message>
        <source>middle y</source>
        <translation>中点 y</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>once aligned</source>
        <translation>对齐后</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>origin x</source>
        <translation>原点 x</translation>
    </message>
    <message>
        <source>origin y</source>
        <translation>原点 y</translation>
    </message>
    <message>
        <source>origin z</source>
        <translation>原点 z</translation>
    </message>
    <message>
        <source>outer radius</source>
        <translation>外半径</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>外轮廓</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>凹槽</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>截面</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>revised</source>
        <translation>已修订</translation>
    </message>
    <message>
        <source>right through</source>
        <translation>完全贯穿</translation>
    </message>
    <message>
        <source>round the corners R5</source>
        <translation>round the corners R5</translation>
    </message>
    <message>
        <source>select takes --out only with --batch.</source>
        <translation>select 仅在使用 --batch 时接受 --out。</translation>
    </message>
    <message>
        <source>size across flats</source>
        <translation>对边距</translation>
    </message>
    <message>
        <source>start x</source>
        <translation>起点 x</translation>
    </message>
    <message>
        <source>start y</source>
        <translation>起点 y</translation>
    </message>
    <message>
        <source>the face</source>
        <translation>该面</translation>
    </message>
    <message>
        <source>the file ended early</source>
        <translation>文件提前结束</translation>
    </message>
    <message>
        <source>the old radius</source>
        <translation>原半径</translation>
    </message>
    <message>
        <source>the part</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>the steps of %1: their description does not lead back to the part.</source>
        <translation>%1 的步骤：根据其描述无法还原该零件。</translation>
    </message>
    <message>
        <source>their places</source>
        <translation>各自的位置</translation>
    </message>
    <message>
        <source>thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>through</source>
        <translation>贯穿</translation>
    </message>
    <message>
        <source>through hole</source>
        <translation>通孔</translation>
    </message>
    <message>
        <source>turn about x</source>
        <translation>绕 x 轴转角</translation>
    </message>
    <message>
        <source>turn about y</source>
        <translation>绕 y 轴转角</translation>
    </message>
    <message>
        <source>turn about z</source>
        <translation>绕 z 轴转角</translation>
    </message>
    <message>
        <source>wall thickness</source>
        <translation>壁厚</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>width or thickness</source>
        <translation>宽度或厚度</translation>
    </message>
    <message>
        <source>with side %1</source>
        <translation>边长 %1</translation>
    </message>
    <message>
        <source>with sides %1</source>
        <translation>各边长 %1</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>自定</translation>
    </message>
    <message>
        <source>Ø6 hole, 10 from the left and top edges</source>
        <translation>Ø6 hole, 10 from the left and top edges</translation>
    </message>
    <message>
        <source>“%1” are all placed alike, but the text may place them one by one.</source>
        <translation>“%1”均按相同方式放置，但文本可能逐一指定了位置。</translation>
    </message>
    <message>
        <source>“%1” breaks through an edge or into another feature.</source>
        <translation>“%1”切穿了边缘，或切入了其他特征。</translation>
    </message>
    <message>
        <source>“%1” cannot be a parameter&apos;s name.</source>
        <translation>“%1”不能用作参数名。</translation>
    </message>
    <message>
        <source>“%1” cannot be kept with this value. %2</source>
        <translation>使用此值时无法保留“%1”。%2</translation>
    </message>
    <message>
        <source>“%1” could mean %2. Set one of them by name.</source>
        <translation>“%1”可能指 %2。请按名称设置其中一个。</translation>
    </message>
    <message>
        <source>“%1” does not fit.</source>
        <translation>容纳不下“%1”。</translation>
    </message>
    <message>
        <source>“%1” does not say along which edge.</source>
        <translation>“%1”未说明沿哪条边。</translation>
    </message>
    <message>
        <source>“%1” does not say how many, or where.</source>
        <translation>“%1”未说明数量或位置。</translation>
    </message>
    <message>
        <source>“%1” does not say how many.</source>
        <translation>“%1”未说明数量。</translation>
    </message>
    <message>
        <source>“%1” does not say where it is measured from.</source>
        <translation>“%1”未说明从何处量起。</translation>
    </message>
    <message>
        <source>“%1” does not say where its apex is.</source>
        <translation>“%1”未说明顶点的位置。</translation>
    </message>
    <message>
        <source>“%1” does not say which edge it is measured from.</source>
        <translation>“%1”未说明从哪条边量起。</translation>
    </message>
    <message>
        <source>“%1” does not say which edges.</source>
        <translation>“%1”未说明是哪些边。</translation>
    </message>
    <message>
        <source>“%1” does not say which end.</source>
        <translation>“%1”未说明是哪一端。</translation>
    </message>
    <message>
        <source>“%1” does not say which one it is in.</source>
        <translation>“%1”未说明位于哪一个之中。</translation>
    </message>
    <message>
        <source>“%1” does not say which wall.</source>
        <translation>“%1”未说明是哪个壁。</translation>
    </message>
    <message>
        <source>“%1” does not say which way it is off centre.</source>
        <translation>“%1”未说明朝哪个方向偏离中心。</translation>
    </message>
    <message>
        <source>“%1” fits %2 edges, not %3.</source>
        <translation>“%1”对应 %2 条边，而不是 %3 条。</translation>
    </message>
    <message>
        <source>“%1” goes through one wall.</source>
        <translation>“%1”只贯穿一侧壁。</translation>
    </message>
    <message>
        <source>“%1” has %2 places, not %3.</source>
        <translation>“%1”有 %2 个位置，而不是 %3 个。</translation>
    </message>
    <message>
        <source>“%1” has a size for one end only.</source>
        <translation>“%1”只给出了一端的尺寸。</translation>
    </message>
    <message>
        <source>“%1” has a square inner end.</source>
        <translation>“%1”的内端为方头。</translation>
    </message>
    <message>
        <source>“%1” has no %2.</source>
        <translation>“%1”未给出%2。</translation>
    </message>
    <message>
        <source>“%1” has no angle.</source>
        <translation>“%1”未给出角度。</translation>
    </message>
    <message>
        <source>“%1” has no bolt circle.</source>
        <translation>“%1”未给出螺栓分布圆。</translation>
    </message>
    <message>
        <source>“%1” has no distance from the edge, and is set just clear of it.</source>
        <translation>“%1”未给出到边的距离，已放在刚好避开该边的位置。</translation>
    </message>
    <message>
        <source>“%1” has no height for its centre.</source>
        <translation>“%1”未给出中心高。</translation>
    </message>
    <message>
        <source>“%1” has no size.</source>
        <translation>“%1”未给出尺寸。</translation>
    </message>
    <message>
        <source>“%1” has no spacing, so the places are spread evenly.</source>
        <translation>“%1”未给出间距，因此各位置均匀分布。</translation>
    </message>
    <message>
        <source>“%1” has no spacing.</source>
        <translation>“%1”未给出间距。</translation>
    </message>
    <message>
        <source>“%1” has round ends.</source>
        <translation>“%1”的两端为圆头。</translation>
    </message>
    <message>
        <source>“%1” has the usual proportions where it has no size.</source>
        <translation>“%1”未给出的尺寸按常用比例选取。</translation>
    </message>
    <message>
        <source>“%1” is %2 mm.</source>
        <translation>“%1”即 %2 mm。</translation>
    </message>
    <message>
        <source>“%1” is added, but may be a part of the section.</source>
        <translation>“%1”已作为附加部分添加，但它可能是截面的一部分。</translation>
    </message>
    <message>
        <source>“%1” is added, but may be meant as a cut.</source>
        <translation>“%1”按添加材料处理，但原意可能是切除。</translation>
    </message>
    <message>
        <source>“%1” is built square, but the part&apos;s name is that of a round one.</source>
        <translation>“%1”已按方形构建，但零件名称表示的是圆形零件。</translation>
    </message>
    <message>
        <source>“%1” is centred.</source>
        <translation>“%1”居中放置。</translation>
    </message>
    <message>
        <source>“%1” is cut from the length of the part, but may go beyond it.</source>
        <translation>“%1”在零件长度范围内切出，但它也可能超出该长度。</translation>
    </message>
    <message>
        <source>“%1” is cut from the length of the part.</source>
        <translation>“%1”在零件长度范围内切出。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”被指定了两次。</translation>
    </message>
    <message>
        <source>“%1” is made again, but may be the earlier hole of that size.</source>
        <translation>“%1”已再次创建，但它可能就是前面同尺寸的孔。</translation>
    </message>
    <message>
        <source>“%1” is measured to its middle.</source>
        <translation>“%1”的距离量至其中点。</translation>
    </message>
    <message>
        <source>“%1” is measured to its nearer face.</source>
        <translation>“%1”的距离量至其较近的面。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>“%1”既不是命令，也不是文件。</translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation>此处无法识别“%1”。</translation>
    </message>
    <message>
        <source>“%1” is on the outside, but may be meant for the cut.</source>
        <translation>“%1”做在了外侧，但可能是针对切除部位的。</translation>
    </message>
    <message>
        <source>“%1” is only on the edges of one step.</source>
        <translation>“%1”仅应用于一个台阶的边。</translation>
    </message>
    <message>
        <source>“%1” is only on the edges of the first body.</source>
        <translation>“%1”仅应用于第一个实体的边。</translation>
    </message>
    <message>
        <source>“%1” is placed from another cut, and may be misread.</source>
        <translation>“%1”以另一个切除特征为基准定位，可能理解有误。</translation>
    </message>
    <message>
        <source>“%1” is read as “%2”.</source>
        <translation>“%1”被理解为“%2”。</translation>
    </message>
    <message>
        <source>“%1” is taken to go right through.</source>
        <translation>“%1”按完全贯穿处理。</translation>
    </message>
    <message>
        <source>“%1” is taken to slope along its length.</source>
        <translation>“%1”按沿长度方向倾斜处理。</translation>
    </message>
    <message>
        <source>“%1” lacks a size, and runs right across.</source>
        <translation>“%1”缺少一个尺寸，按横贯整个零件处理。</translation>
    </message>
    <message>
        <source>“%1” may be meant for the hole.</source>
        <translation>“%1”可能是针对孔的。</translation>
    </message>
    <message>
        <source>“%1” may lack a size that comes from the bearing.</source>
        <translation>“%1”可能缺少一个由轴承决定的尺寸。</translation>
    </message>
    <message>
        <source>“%1” may not open onto the edge as it should.</source>
        <translation>“%1”可能未按要求在边缘处开口。</translation>
    </message>
    <message>
        <source>“%1” run into each other.</source>
        <translation>“%1”相互干涉。</translation>
    </message>
    <message>
        <source>“%1” runs the full length.</source>
        <translation>“%1”贯通全长。</translation>
    </message>
    <message>
        <source>“%1” takes its shape from words that may be about something else.</source>
        <translation>“%1”的形状取自可能另有所指的词语。</translation>
    </message>
    <message>
        <source>“%1” was not expected. Put a specification in quotation marks.</source>
        <translation>出现了多余的“%1”。请给规格说明加上引号。</translation>
    </message>
    <message>
        <source>“%1” would be left cutting only air.</source>
        <translation>“%1”将切不到任何材料。</translation>
    </message>
    <message>
        <source>“%1” would remove no material.</source>
        <translation>“%1”不会去除任何材料。</translation>
    </message>
    <message>
        <source>“%1” would vanish inside the material.</source>
        <translation>“%1”将完全没入材料内部。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>“%1”: clearance, or tapped?</source>
        <translation>“%1”：间隙孔还是螺纹孔？</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>…另有 %1 项</translation>
    </message>
    <message>
        <source>+%1, outside</source>
        <translation>+%1，外侧</translation>
    </message>
    <message>
        <source>−%1, inside</source>
        <translation>−%1，内侧</translation>
    </message>
    <message>
        <source>%1 of size %2</source>
        <translation>%1 个，尺寸 %2</translation>
    </message>
    <message>
        <source>“%1” goes with “%2”.</source>
        <translation>“%1”与“%2”位于同一处。</translation>
    </message>
    <message>
        <source>Flange</source>
        <translation>法兰</translation>
    </message>
    <message>
        <source>Inch shop note</source>
        <translation>英制加工说明</translation>
    </message>
    <message>
        <source>Plate with holes</source>
        <translation>带孔平板</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>分步描述</translation>
    </message>
    <message>
        <source>%1 was not exported, since there is no part.</source>
        <translation>没有零件，因此未导出 %1。</translation>
    </message>
    <message>
        <source>Nothing was opened, since you have changed this project meanwhile.</source>
        <translation>您在此期间修改了当前项目，因此未打开任何文件。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>没有命令包含这些词。</translation>
    </message>
    <message>
        <source>Preview of another step: %1. Esc ends it.</source>
        <translation>正在预览另一步骤：%1。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>参考：%1</translation>
    </message>
    <message>
        <source>True size: IoU %1, holes %2 of %3, largest deviation %4 mm</source>
        <translation>真实尺寸：IoU %1，孔 %2 / %3，最大偏差 %4 mm</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 GB, the most that Tessera reads.</source>
        <translation>%1 超过 %2 GB，这是 Tessera 可读取的上限。</translation>
    </message>
    <message>
        <source>Another answer has the id “%1”.</source>
        <translation>另一个答案的 ID 也是“%1”。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>Line %1 must be one whole JSON object. %2</source>
        <translation>第 %1 行必须是一个完整的 JSON 对象。%2</translation>
    </message>
    <message>
        <source>No program is named %1.json or %1.py. Give the folder of programs as another source, and see that a spreadsheet has not dropped leading zeros.</source>
        <translation>没有名为 %1.json 或 %1.py 的程序。请将程序所在文件夹作为另一个来源，并检查电子表格是否去掉了前导零。</translation>
    </message>
    <message>
        <source>Several programs are named %1. Put its folder in the uid.</source>
        <translation>有多个程序名为 %1。请在 uid 中写明其文件夹。</translation>
    </message>
    <message>
        <source>The STEP file is damaged: %1</source>
        <translation>STEP 文件已损坏：%1</translation>
    </message>
    <message>
        <source>The first %1 of %2 parameters</source>
        <translation>%2 个参数中的前 %1 个</translation>
    </message>
    <message>
        <source>This is not a whole STL file. It is cut short, or its text is not UTF-8.</source>
        <translation>这不是完整的 STL 文件。它已被截断，或其文本不是 UTF-8。</translation>
    </message>
    <message>
        <source>Cannot read %1: its name is not UTF-8. Rename it.</source>
        <translation>无法读取 %1：文件名不是 UTF-8。请重命名。</translation>
    </message>
    <message>
        <source>“%1” has two sizes, of which one may be a count.</source>
        <translation>“%1”有两个尺寸，其中一个可能是数量。</translation>
    </message>
    <message>
        <source>%1 places are too close for their size.</source>
        <translation>%1 个位置相对于其尺寸靠得太近。</translation>
    </message>
</context>
</TS>
