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
</context>
</TS>
