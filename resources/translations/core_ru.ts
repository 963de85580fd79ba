<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Core</name>
    <message>
        <source>Basic</source>
        <translation>Основные</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>Блок-схема</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Системы</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>box square process</source>
        <translation>блок квадрат процесс</translation>
    </message>
    <message>
        <source>Rounded rectangle</source>
        <translation>Скруглённый прямоугольник</translation>
    </message>
    <message>
        <source>box process state</source>
        <translation>блок процесс состояние</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>circle oval use case</source>
        <translation>круг окружность овал прецедент</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Ромб</translation>
    </message>
    <message>
        <source>decision rhombus condition</source>
        <translation>решение условие</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>Right triangle</source>
        <translation>Прямоугольный треугольник</translation>
    </message>
    <message>
        <source>Parallelogram</source>
        <translation>Параллелограмм</translation>
    </message>
    <message>
        <source>data input output</source>
        <translation>данные ввод вывод</translation>
    </message>
    <message>
        <source>Trapezoid</source>
        <translation>Трапеция</translation>
    </message>
    <message>
        <source>Pentagon</source>
        <translation>Пятиугольник</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Шестиугольник</translation>
    </message>
    <message>
        <source>preparation polygon</source>
        <translation>подготовка многоугольник</translation>
    </message>
    <message>
        <source>Octagon</source>
        <translation>Восьмиугольник</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Звезда</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Крест</translation>
    </message>
    <message>
        <source>Block arrow</source>
        <translation>Фигурная стрелка</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>Двойная стрелка</translation>
    </message>
    <message>
        <source>Chevron</source>
        <translation>Шеврон</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Terminator</source>
        <translation>Терминатор</translation>
    </message>
    <message>
        <source>start end pill stadium</source>
        <translation>начало конец</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Документ</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Документы</translation>
    </message>
    <message>
        <source>Predefined process</source>
        <translation>Предопределённый процесс</translation>
    </message>
    <message>
        <source>subroutine function call</source>
        <translation>подпрограмма функция вызов</translation>
    </message>
    <message>
        <source>Manual input</source>
        <translation>Ручной ввод</translation>
    </message>
    <message>
        <source>Manual operation</source>
        <translation>Ручная операция</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>Off-page</source>
        <translation>Ссылка на другую страницу</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Дисплей</translation>
    </message>
    <message>
        <source>Stored data</source>
        <translation>Хранимые данные</translation>
    </message>
    <message>
        <source>Internal storage</source>
        <translation>Внутренняя память</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Перфокарта</translation>
    </message>
    <message>
        <source>Tape</source>
        <translation>Перфолента</translation>
    </message>
    <message>
        <source>Summing junction</source>
        <translation>Узел суммирования</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Или</translation>
    </message>
    <message>
        <source>Collate</source>
        <translation>Сопоставление</translation>
    </message>
    <message>
        <source>Double circle</source>
        <translation>Двойной круг</translation>
    </message>
    <message>
        <source>Final state</source>
        <translation>Конечное состояние</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>database disk storage</source>
        <translation>база данных диск хранилище</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Облако</translation>
    </message>
    <message>
        <source>internet network</source>
        <translation>интернет сеть</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Действующее лицо</translation>
    </message>
    <message>
        <source>user person stick figure</source>
        <translation>пользователь человек актор</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>folder module namespace</source>
        <translation>папка модуль</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Компонент</translation>
    </message>
    <message>
        <source>Callout</source>
        <translation>Выноска</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Очередь</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Сервер</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Конверт</translation>
    </message>
    <message>
        <source>message mail</source>
        <translation>сообщение почта</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Контейнер</translation>
    </message>
    <message>
        <source>swimlane pool group section</source>
        <translation>дорожка пул группа раздел</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>uml entity table compartments</source>
        <translation>сущность таблица</translation>
    </message>
    <message>
        <source>Lifeline</source>
        <translation>Линия жизни</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Изображение PNG</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Изображение SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Документ PDF</translation>
    </message>
    <message>
        <source>PNG that reopens</source>
        <translation>Редактируемый PNG</translation>
    </message>
    <message>
        <source>SVG that reopens</source>
        <translation>Редактируемый SVG</translation>
    </message>
    <message>
        <source>Nearside diagram</source>
        <translation>Схема Nearside</translation>
    </message>
    <message>
        <source>Mermaid text</source>
        <translation>Текст Mermaid</translation>
    </message>
    <message>
        <source>Construction script</source>
        <translation>Сценарий построения</translation>
    </message>
    <message>
        <source>TikZ picture</source>
        <translation>Рисунок TikZ</translation>
    </message>
    <message>
        <source>LaTeX document</source>
        <translation>Документ LaTeX</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Граф Graphviz</translation>
    </message>
    <message>
        <source>draw.io diagram</source>
        <translation>Схема draw.io</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>Файл JSON</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Сторон</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Ребро</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Верхнее ребро</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Angle DAA₁</source>
        <translation>Угол DAA₁</translation>
    </message>
    <message>
        <source>Angle BAA₁</source>
        <translation>Угол BAA₁</translation>
    </message>
    <message>
        <source>Angle BAD</source>
        <translation>Угол BAD</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>куб</translation>
    </message>
    <message>
        <source>cuboid</source>
        <translation>прямоугольный параллелепипед</translation>
    </message>
    <message>
        <source>parallelepiped</source>
        <translation>параллелепипед</translation>
    </message>
    <message>
        <source>tetrahedron</source>
        <translation>тетраэдр</translation>
    </message>
    <message>
        <source>octahedron</source>
        <translation>октаэдр</translation>
    </message>
    <message>
        <source>dodecahedron</source>
        <translation>додекаэдр</translation>
    </message>
    <message>
        <source>icosahedron</source>
        <translation>икосаэдр</translation>
    </message>
    <message>
        <source>regular tetrahedron</source>
        <translation>правильный тетраэдр</translation>
    </message>
    <message>
        <source>regular octahedron</source>
        <translation>правильный октаэдр</translation>
    </message>
    <message>
        <source>regular dodecahedron</source>
        <translation>правильный додекаэдр</translation>
    </message>
    <message>
        <source>regular icosahedron</source>
        <translation>правильный икосаэдр</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>призма</translation>
    </message>
    <message>
        <source>pyramid</source>
        <translation>пирамида</translation>
    </message>
    <message>
        <source>frustum</source>
        <translation>усечённая пирамида</translation>
    </message>
    <message>
        <source>antiprism</source>
        <translation>антипризма</translation>
    </message>
    <message>
        <source>bipyramid</source>
        <translation>бипирамида</translation>
    </message>
    <message>
        <source>convex polyhedron</source>
        <translation>выпуклый многогранник</translation>
    </message>
    <message>
        <source>All angles are right, and every edge is %1.</source>
        <translation>Все углы прямые, и каждое ребро равно %1.</translation>
    </message>
    <message>
        <source>All angles are right, but the edges are %1, %2 and %3, so it is not a cube.</source>
        <translation>Все углы прямые, но рёбра равны %1, %2 и %3, поэтому это не куб.</translation>
    </message>
    <message>
        <source>All faces are parallelograms, but the edges meet at %1°, %2° and %3°, so it is not a cuboid.</source>
        <translation>Все грани — параллелограммы, но углы между рёбрами равны %1°, %2° и %3°, поэтому он не прямоугольный.</translation>
    </message>
    <message>
        <source>Two equal, parallel %1-sided bases are joined by rectangles.</source>
        <translation>Два равных параллельных %1-угольных основания соединены прямоугольниками.</translation>
    </message>
    <message>
        <source>Two equal, parallel %1-sided bases are joined by parallelograms.</source>
        <translation>Два равных параллельных %1-угольных основания соединены параллелограммами.</translation>
    </message>
    <message>
        <source>Two equal, parallel %1-sided bases are joined by a band of triangles.</source>
        <translation>Два равных параллельных %1-угольных основания соединены поясом треугольников.</translation>
    </message>
    <message>
        <source>Every corner of its %1-sided base is joined to one apex.</source>
        <translation>Все вершины %1-угольного основания соединены с одной вершиной.</translation>
    </message>
    <message>
        <source>It has four triangles, but its edges run from %1 to %2, so it is not regular.</source>
        <translation>У него четыре треугольные грани, но длины рёбер — от %1 до %2, поэтому он не правильный.</translation>
    </message>
    <message>
        <source>Its top is a smaller, parallel copy of its %1-sided base.</source>
        <translation>Верхняя грань — уменьшенная копия %1-угольного основания, параллельная ему.</translation>
    </message>
    <message>
        <source>Two pyramids share one %1-sided base.</source>
        <translation>У двух пирамид общее %1-угольное основание.</translation>
    </message>
    <message>
        <source>Its %1 faces fit no more special kind.</source>
        <translation>Граней: %1; более частному виду они не отвечают.</translation>
    </message>
    <message>
        <source>Its %1 faces are equilateral triangles, and every edge is %2.</source>
        <translation>Все грани (%1) — равносторонние треугольники, и каждое ребро равно %2.</translation>
    </message>
    <message>
        <source>Its %1 faces are regular pentagons, and every edge is %2.</source>
        <translation>Все грани (%1) — правильные пятиугольники, и каждое ребро равно %2.</translation>
    </message>
    <message>
        <source>the points all lie on one line, so they make no solid.</source>
        <translation>Все точки лежат на одной прямой и не образуют тела.</translation>
    </message>
    <message>
        <source>the points are flat: they all lie in one plane, so they make no solid.</source>
        <translation>Все точки лежат в одной плоскости и не образуют тела.</translation>
    </message>
    <message>
        <source>the points are too nearly flat to make a solid at this tolerance.</source>
        <translation>При этом допуске точки слишком близки к одной плоскости.</translation>
    </message>
    <message>
        <source>these angles make no corner: each must be less than the other two together, and all less than %1°.</source>
        <translation>Эти углы не образуют вершины: каждый должен быть меньше суммы двух других, а все вместе — меньше %1°.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a cube.</source>
        <translation>При допуске %1 это куб.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a cuboid.</source>
        <translation>При допуске %1 это прямоугольный параллелепипед.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a parallelepiped.</source>
        <translation>При допуске %1 это параллелепипед.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a regular tetrahedron.</source>
        <translation>При допуске %1 это правильный тетраэдр.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a tetrahedron.</source>
        <translation>При допуске %1 это тетраэдр.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a regular octahedron.</source>
        <translation>При допуске %1 это правильный октаэдр.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a regular dodecahedron.</source>
        <translation>При допуске %1 это правильный додекаэдр.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a regular icosahedron.</source>
        <translation>При допуске %1 это правильный икосаэдр.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a prism.</source>
        <translation>При допуске %1 это призма.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a pyramid.</source>
        <translation>При допуске %1 это пирамида.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a frustum.</source>
        <translation>При допуске %1 это усечённая пирамида.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be an antiprism.</source>
        <translation>При допуске %1 это антипризма.</translation>
    </message>
    <message>
        <source>With a tolerance of %1 it would be a bipyramid.</source>
        <translation>При допуске %1 это бипирамида.</translation>
    </message>
    <message>
        <source>non-convex polyhedron</source>
        <translation>невыпуклый многогранник</translation>
    </message>
    <message>
        <source>open mesh</source>
        <translation>незамкнутая сетка</translation>
    </message>
    <message>
        <source>non-manifold mesh</source>
        <translation>немногообразная сетка</translation>
    </message>
    <message>
        <source>self-intersecting mesh</source>
        <translation>самопересекающаяся сетка</translation>
    </message>
    <message>
        <source>flat mesh</source>
        <translation>плоская сетка</translation>
    </message>
    <message>
        <source>More than two faces share an edge, so it has no volume.</source>
        <translation>У одного ребра больше двух граней, поэтому объёма нет.</translation>
    </message>
    <message>
        <source>An edge has a face on one side only, so it has no volume.</source>
        <translation>У одного ребра грань только с одной стороны, поэтому объёма нет.</translation>
    </message>
    <message>
        <source>Its surface has only one side, so it has no volume.</source>
        <translation>Поверхность односторонняя, поэтому объёма нет.</translation>
    </message>
    <message>
        <source>At this tolerance it has no thickness, so it has no volume.</source>
        <translation>При этом допуске у неё нет толщины, поэтому объёма нет.</translation>
    </message>
    <message>
        <source>Its faces cross or touch each other, so it has no volume.</source>
        <translation>Грани пересекаются или касаются друг друга, поэтому объёма нет.</translation>
    </message>
    <message>
        <source>Its surface folds inward.</source>
        <translation>Поверхность вогнута.</translation>
    </message>
    <message>
        <source>It is in %1 pieces.</source>
        <translation>Отдельных частей: %1.</translation>
    </message>
    <message>
        <source>It is hollow.</source>
        <translation>Внутри есть полость.</translation>
    </message>
    <message>
        <source>no face of the mesh has an area.</source>
        <translation>Ни у одной грани сетки нет площади.</translation>
    </message>
    <message>
        <source>at a tolerance of %1 the points are flat, and lie in one plane; with a tolerance of %2 they make a solid.</source>
        <translation>При допуске %1 точки лежат в одной плоскости; при допуске %2 они образуют тело.</translation>
    </message>
    <message>
        <source>Excalidraw in Obsidian</source>
        <translation>Excalidraw в Obsidian</translation>
    </message>
    <message>
        <source>%1 cannot be a name</source>
        <translation>%1 не может быть именем</translation>
    </message>
    <message>
        <source>%1 is no number that can be worked with</source>
        <translation>с числом %1 работать нельзя</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>у этого текста нет закрывающей кавычки</translation>
    </message>
    <message>
        <source>%1 has no meaning here</source>
        <translation>%1 здесь не имеет смысла</translation>
    </message>
    <message>
        <source>after %1 come axes, or the point that is the origin</source>
        <translation>после %1 указывают оси или точку — начало координат</translation>
    </message>
    <message>
        <source>on the left of %1 there can only be a name, f(x), x or y</source>
        <translation>слева от %1 может стоять только имя, f(x), x или y</translation>
    </message>
    <message>
        <source>this bracket was never opened</source>
        <translation>эта скобка не была открыта</translation>
    </message>
    <message>
        <source>this does not belong to what comes before it</source>
        <translation>это не связано с тем, что стоит перед ним</translation>
    </message>
    <message>
        <source>the nesting is too deep: a term can have 100 levels, or parts in a row</source>
        <translation>слишком глубокая вложенность: в выражении может быть 100 уровней или частей подряд</translation>
    </message>
    <message>
        <source>something is missing at the end</source>
        <translation>в конце чего-то не хватает</translation>
    </message>
    <message>
        <source>something is missing before %1</source>
        <translation>перед %1 чего-то не хватает</translation>
    </message>
    <message>
        <source>a closing %1 is missing</source>
        <translation>не хватает закрывающей черты %1</translation>
    </message>
    <message>
        <source>a closing bracket is missing</source>
        <translation>не хватает закрывающей скобки</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing here</source>
        <translation>здесь не хватает запятой или закрывающей скобки</translation>
    </message>
    <message>
        <source>these brackets are empty</source>
        <translation>эти скобки пусты</translation>
    </message>
    <message>
        <source>a point has two coordinates; with decimal commas, part them by a semicolon</source>
        <translation>у точки две координаты; при десятичных запятых разделяйте их точкой с запятой</translation>
    </message>
    <message>
        <source>there is no input of that number</source>
        <translation>исходного объекта с таким номером нет</translation>
    </message>
    <message>
        <source>only a plain power can stand here; the inverse of sin is asin</source>
        <translation>здесь может стоять только простая степень; функция, обратная sin, — это asin</translation>
    </message>
    <message>
        <source>y can only stand alone on the left, as in y = 2x + 1; for a circle, use Circle</source>
        <translation>y может стоять только слева, как в y = 2x + 1; для окружности есть Circle</translation>
    </message>
    <message>
        <source>%1 needs its arguments in brackets</source>
        <translation>аргументы %1 пишут в скобках</translation>
    </message>
    <message>
        <source>there is no command or function called %1</source>
        <translation>нет команды или функции %1</translation>
    </message>
    <message>
        <source>nothing is called %1</source>
        <translation>нет объекта с именем %1</translation>
    </message>
    <message>
        <source>after ∠ come three points, as in ∠ABC</source>
        <translation>после ∠ идут три точки, как в ∠ABC</translation>
    </message>
    <message>
        <source>this lies beyond the edge of the page, or its nesting is too deep</source>
        <translation>это лежит за краем страницы или вложено слишком глубоко</translation>
    </message>
    <message>
        <source>the definitions go round in a ring, each using the next: %1</source>
        <translation>определения замкнуты в круг, каждое использует следующее: %1</translation>
    </message>
    <message>
        <source>it must stay of its sort, since %1 is built on it</source>
        <translation>вид объекта изменить нельзя: на нём построен объект %1</translation>
    </message>
    <message>
        <source>%1 takes %2, with from less than to</source>
        <translation>%1 принимает %2, причём «от» меньше, чем «до»</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 принимает %2</translation>
    </message>
    <message>
        <source>%1 takes %2, and not %3</source>
        <translation>%1 принимает %2, а не %3</translation>
    </message>
    <message>
        <source>no triangle has these sides and angles</source>
        <translation>треугольника с такими сторонами и углами не существует</translation>
    </message>
    <message>
        <source>the name %1 is taken</source>
        <translation>имя %1 занято</translation>
    </message>
    <message>
        <source>%1 is locked</source>
        <translation>объект %1 заблокирован</translation>
    </message>
    <message>
        <source>%1 must be a statement of its own</source>
        <translation>%1 пишут отдельной строкой</translation>
    </message>
    <message>
        <source>coordinates are two numbers, and these are %1</source>
        <translation>координаты — это два числа, а здесь %1</translation>
    </message>
    <message>
        <source>%1 does not work on %2</source>
        <translation>%1 неприменимо к %2</translation>
    </message>
    <message>
        <source>or</source>
        <translation>или</translation>
    </message>
    <message>
        <source>&quot;words&quot;</source>
        <translation>"слова"</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>угол</translation>
    </message>
    <message>
        <source>angle at A</source>
        <translation>угол при A</translation>
    </message>
    <message>
        <source>angle at B</source>
        <translation>угол при B</translation>
    </message>
    <message>
        <source>arc</source>
        <translation>дуга</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>стрелки</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>оси</translation>
    </message>
    <message>
        <source>brace</source>
        <translation>фигурная скобка</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>центр</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>окружность</translation>
    </message>
    <message>
        <source>circle or sector</source>
        <translation>круг или сектор</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>кривая</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>расстояние</translation>
    </message>
    <message>
        <source>ellipse</source>
        <translation>эллипс</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>коэффициент</translation>
    </message>
    <message>
        <source>focus</source>
        <translation>фокус</translation>
    </message>
    <message>
        <source>fraction</source>
        <translation>доля</translation>
    </message>
    <message>
        <source>from</source>
        <translation>от</translation>
    </message>
    <message>
        <source>from point</source>
        <translation>от точки</translation>
    </message>
    <message>
        <source>from t</source>
        <translation>от t</translation>
    </message>
    <message>
        <source>from x</source>
        <translation>от x</translation>
    </message>
    <message>
        <source>from y</source>
        <translation>от y</translation>
    </message>
    <message>
        <source>function</source>
        <translation>функция</translation>
    </message>
    <message>
        <source>has from</source>
        <translation>включая «от»</translation>
    </message>
    <message>
        <source>has to</source>
        <translation>включая «до»</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>промежуток</translation>
    </message>
    <message>
        <source>known crossing</source>
        <translation>известное пересечение</translation>
    </message>
    <message>
        <source>length</source>
        <translation>длина</translation>
    </message>
    <message>
        <source>line</source>
        <translation>прямая</translation>
    </message>
    <message>
        <source>near t</source>
        <translation>около t</translation>
    </message>
    <message>
        <source>near this point</source>
        <translation>около этой точки</translation>
    </message>
    <message>
        <source>number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>number line</source>
        <translation>числовая прямая</translation>
    </message>
    <message>
        <source>number of corners</source>
        <translation>число вершин</translation>
    </message>
    <message>
        <source>object</source>
        <translation>объект</translation>
    </message>
    <message>
        <source>parallel line</source>
        <translation>параллельная прямая</translation>
    </message>
    <message>
        <source>path</source>
        <translation>линия</translation>
    </message>
    <message>
        <source>point</source>
        <translation>точка</translation>
    </message>
    <message>
        <source>points</source>
        <translation>точки</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>многоугольник</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>радиус</translation>
    </message>
    <message>
        <source>ray</source>
        <translation>луч</translation>
    </message>
    <message>
        <source>region</source>
        <translation>область</translation>
    </message>
    <message>
        <source>sector</source>
        <translation>сектор</translation>
    </message>
    <message>
        <source>segment</source>
        <translation>отрезок</translation>
    </message>
    <message>
        <source>segments and arcs in turn</source>
        <translation>отрезки и дуги по порядку</translation>
    </message>
    <message>
        <source>semimajor axis</source>
        <translation>большая полуось</translation>
    </message>
    <message>
        <source>side</source>
        <translation>сторона</translation>
    </message>
    <message>
        <source>start</source>
        <translation>начало</translation>
    </message>
    <message>
        <source>step</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>штрихи</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>to point</source>
        <translation>до точки</translation>
    </message>
    <message>
        <source>to t</source>
        <translation>до t</translation>
    </message>
    <message>
        <source>to x</source>
        <translation>до x</translation>
    </message>
    <message>
        <source>to y</source>
        <translation>до y</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>единица</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>вектор</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>вершина</translation>
    </message>
    <message>
        <source>way</source>
        <translation>направление</translation>
    </message>
    <message>
        <source>x unit</source>
        <translation>единица по x</translation>
    </message>
    <message>
        <source>y unit</source>
        <translation>единица по y</translation>
    </message>
    <message>
        <source>%1 is not a known colour</source>
        <translation>неизвестный цвет %1</translation>
    </message>
    <message>
        <source>%1 is not a length, such as 2mm, of at most 100em</source>
        <translation>%1 — не длина вида 2mm или она больше 100em</translation>
    </message>
    <message>
        <source>an array&apos;s columns are l, c and r, with | for a rule</source>
        <translation>столбцы задаются буквами l, c и r, а линейка — знаком |</translation>
    </message>
    <message>
        <source>the formula is nested too deeply</source>
        <translation>в формуле слишком много уровней вложенности</translation>
    </message>
    <message>
        <source>%1 comes twice on one symbol: use braces</source>
        <translation>%1 дважды у одного символа: поставьте фигурные скобки</translation>
    </message>
    <message>
        <source>%1 is not closed</source>
        <translation>не закрыто: %1</translation>
    </message>
    <message>
        <source>%1 is out of place</source>
        <translation>%1 стоит не на месте</translation>
    </message>
    <message>
        <source>%1 is not a known command</source>
        <translation>неизвестная команда %1</translation>
    </message>
    <message>
        <source>%1 lacks an argument</source>
        <translation>у %1 не хватает аргумента</translation>
    </message>
    <message>
        <source>%1 needs a bracket after it</source>
        <translation>после %1 нужна скобка</translation>
    </message>
    <message>
        <source>%1 needs a symbol after it</source>
        <translation>после %1 нужен символ</translation>
    </message>
    <message>
        <source>%1 is not a known environment</source>
        <translation>неизвестное окружение %1</translation>
    </message>
    <message>
        <source>%1 needs an argument in braces</source>
        <translation>для %1 нужен аргумент в фигурных скобках</translation>
    </message>
    <message>
        <source>the row has too many columns</source>
        <translation>в строке слишком много столбцов</translation>
    </message>
    <message>
        <source>%1 is mathematics, so in text it needs dollar signs</source>
        <translation>%1 — это математика, поэтому в тексте нужны знаки доллара</translation>
    </message>
    <message>
        <source>a formula cannot hold this character</source>
        <translation>такого символа в формуле быть не может</translation>
    </message>
    <message>
        <source>the formula is too long</source>
        <translation>формула слишком длинная</translation>
    </message>
</context>
</TS>
