<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Choices</name>
    <message>
        <source>New shapes</source>
        <translation>Новые фигуры</translation>
    </message>
    <message>
        <source>New connectors</source>
        <translation>Новые связи</translation>
    </message>
    <message>
        <source>New lines</source>
        <translation>Новые линии</translation>
    </message>
    <message>
        <source>New text</source>
        <translation>Новый текст</translation>
    </message>
    <message>
        <source>Unbroken</source>
        <translation>Сплошная</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Штриховая</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Пунктирная</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>Штрихпунктирная</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Прямая</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>Угловая</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>Open arrow</source>
        <translation>Открытая стрелка</translation>
    </message>
    <message>
        <source>Hollow triangle</source>
        <translation>Пустой треугольник</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Ромб</translation>
    </message>
    <message>
        <source>Hollow diamond</source>
        <translation>Пустой ромб</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Hollow circle</source>
        <translation>Пустой круг</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Hollow square</source>
        <translation>Пустой квадрат</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Черта</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Крест</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Один</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Много</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Ровно один</translation>
    </message>
    <message>
        <source>Zero or one</source>
        <translation>Ноль или один</translation>
    </message>
    <message>
        <source>One or many</source>
        <translation>Один или много</translation>
    </message>
    <message>
        <source>Zero or many</source>
        <translation>Ноль или много</translation>
    </message>
    <message>
        <source>Text to the left</source>
        <translation>Текст слева</translation>
    </message>
    <message>
        <source>Text in the centre</source>
        <translation>Текст по центру</translation>
    </message>
    <message>
        <source>Text to the right</source>
        <translation>Текст справа</translation>
    </message>
    <message>
        <source>Text at the top</source>
        <translation>Текст сверху</translation>
    </message>
    <message>
        <source>Text in the middle</source>
        <translation>Текст посередине</translation>
    </message>
    <message>
        <source>Text at the bottom</source>
        <translation>Текст снизу</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Внутри</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>Slim arrow</source>
        <translation>Узкая стрелка</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Засечка</translation>
    </message>
    <message>
        <source>Half circle</source>
        <translation>Полукруг</translation>
    </message>
    <message>
        <source>Round ends</source>
        <translation>Круглые концы</translation>
    </message>
    <message>
        <source>Flat ends</source>
        <translation>Плоские концы</translation>
    </message>
    <message>
        <source>Square ends</source>
        <translation>Квадратные концы</translation>
    </message>
    <message>
        <source>Round corners</source>
        <translation>Круглые углы</translation>
    </message>
    <message>
        <source>Mitred corners</source>
        <translation>Острые углы</translation>
    </message>
    <message>
        <source>Bevelled corners</source>
        <translation>Срезанные углы</translation>
    </message>
    <message>
        <source>Plain crossings</source>
        <translation>Простые пересечения</translation>
    </message>
    <message>
        <source>Jump with an arc</source>
        <translation>Перескок дугой</translation>
    </message>
    <message>
        <source>Jump with a gap</source>
        <translation>Перескок с разрывом</translation>
    </message>
    <message>
        <source>No caption</source>
        <translation>Без подписи</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Name and value</source>
        <translation>Имя и значение</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>Найти команду</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Таких команд нет.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Отменить: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Повторить: %1</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Сгруппировать</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>&amp;Разгруппировать</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Заблокировать</translation>
    </message>
    <message>
        <source>U&amp;nlock</source>
        <translation>Раз&amp;блокировать</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>На &amp;передний план</translation>
    </message>
    <message>
        <source>Bring For&amp;ward</source>
        <translation>Переместить &amp;выше</translation>
    </message>
    <message>
        <source>Send Bac&amp;kward</source>
        <translation>Переместить &amp;ниже</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>На за&amp;дний план</translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation>По &amp;левому краю</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>По &amp;центру</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>По &amp;правому краю</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>По &amp;верхнему краю</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>По &amp;середине</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>По &amp;нижнему краю</translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation>Распределить по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation>Распределить по вер&amp;тикали</translation>
    </message>
    <message>
        <source>Same &amp;Width</source>
        <translation>Одинаковая &amp;ширина</translation>
    </message>
    <message>
        <source>Same H&amp;eight</source>
        <translation>Одинаковая в&amp;ысота</translation>
    </message>
    <message>
        <source>Same &amp;Size</source>
        <translation>Одинаковый &amp;размер</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Отразить по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Отразить по вер&amp;тикали</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Повернуть впр&amp;аво</translation>
    </message>
    <message>
        <source>Rotate Lef&amp;t</source>
        <translation>Повернуть в&amp;лево</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Добавить точку</translation>
    </message>
    <message>
        <source>Paste Here</source>
        <translation>Вставить сюда</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Paste Style</source>
        <translation>Вставить стиль</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Copy St&amp;yle</source>
        <translation>Копировать &amp;стиль</translation>
    </message>
    <message>
        <source>Paste &amp;Style</source>
        <translation>Вставить сти&amp;ль</translation>
    </message>
    <message>
        <source>Edit Te&amp;xt</source>
        <translation>Изменить &amp;текст</translation>
    </message>
    <message>
        <source>Re&amp;verse Line</source>
        <translation>&amp;Развернуть линию</translation>
    </message>
    <message>
        <source>Clear &amp;Waypoints</source>
        <translation>С&amp;бросить точки маршрута</translation>
    </message>
    <message>
        <source>Re&amp;move Sections</source>
        <translation>Убрать се&amp;чения</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить вс&amp;ё</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Сн&amp;ять выделение</translation>
    </message>
    <message>
        <source>&amp;Find Text…</source>
        <translation>&amp;Найти текст…</translation>
    </message>
    <message>
        <source>Cl&amp;ear Page</source>
        <translation>Очистить страни&amp;цу</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Созд&amp;ать</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>&amp;Закрыть окно</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Click again</source>
        <translation>Повторный щелчок</translation>
    </message>
    <message>
        <source>Select what lies beneath</source>
        <translation>Выбрать то, что ниже</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+щелчок</translation>
    </message>
    <message>
        <source>Add to the selection, or remove</source>
        <translation>Добавить к выделению или убрать</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Двойной щелчок</translation>
    </message>
    <message>
        <source>Type, or enter a group</source>
        <translation>Ввести текст или войти в группу</translation>
    </message>
    <message>
        <source>Alt+drag</source>
        <translation>Alt+перетаскивание</translation>
    </message>
    <message>
        <source>Drag out a copy</source>
        <translation>Вытащить копию</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+перетаскивание</translation>
    </message>
    <message>
        <source>Keep the angle or the proportions</source>
        <translation>Сохранять угол или пропорции</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+перетаскивание</translation>
    </message>
    <message>
        <source>Space+drag</source>
        <translation>Пробел+перетаскивание</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Сдвинуть вид</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+колесо</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Масштаб у указателя</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Nudge; further with Shift</source>
        <translation>Сдвинуть; с Shift — дальше</translation>
    </message>
    <message>
        <source>Select the next element</source>
        <translation>Выбрать следующий элемент</translation>
    </message>
    <message>
        <source>Cancel, or step back out</source>
        <translation>Отменить или выйти</translation>
    </message>
    <message>
        <source>New line in a text</source>
        <translation>Новая строка в тексте</translation>
    </message>
    <message>
        <source>Bold text</source>
        <translation>Полужирный текст</translation>
    </message>
    <message>
        <source>Italic text</source>
        <translation>Курсив</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Нижний индекс</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>Верхний индекс</translation>
    </message>
    <message>
        <source>About Nearside</source>
        <translation>О программе Nearside</translation>
    </message>
    <message>
        <source>Nearside %1

A diagram editor for engineers and for teachers of geometry.</source>
        <translation>Nearside %1

Редактор схем для инженеров и учителей геометрии.</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Найти &amp;команду…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Сочетания клавиш</translation>
    </message>
    <message>
        <source>Example: &amp;Flowchart</source>
        <translation>Пример: &amp;блок-схема</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>Блок-схема</translation>
    </message>
    <message>
        <source>Example: &amp;System Diagram</source>
        <translation>Пример: с&amp;хема системы</translation>
    </message>
    <message>
        <source>System diagram</source>
        <translation>Схема системы</translation>
    </message>
    <message>
        <source>Example: &amp;Geometry Worksheet</source>
        <translation>Пример: задачи по &amp;геометрии</translation>
    </message>
    <message>
        <source>Geometry worksheet</source>
        <translation>Задачи по геометрии</translation>
    </message>
    <message>
        <source>Example: Co&amp;nstructions Worksheet</source>
        <translation>Пример: задачи по плани&amp;метрии</translation>
    </message>
    <message>
        <source>Constructions worksheet</source>
        <translation>Задачи по планиметрии</translation>
    </message>
    <message>
        <source>&amp;About Nearside</source>
        <translation>&amp;О программе Nearside</translation>
    </message>
    <message>
        <source>Insert Picture</source>
        <translation>Вставить изображение</translation>
    </message>
    <message>
        <source>&amp;Shape…</source>
        <translation>&amp;Фигура…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Изображение…</translation>
    </message>
    <message>
        <source>Connected Shape to the &amp;Right</source>
        <translation>Связанная фигура с&amp;права</translation>
    </message>
    <message>
        <source>Connected Shape &amp;Below</source>
        <translation>Связанная фигура с&amp;низу</translation>
    </message>
    <message>
        <source>Connected Shape to the &amp;Left</source>
        <translation>Связанная фигура с&amp;лева</translation>
    </message>
    <message>
        <source>Connected Shape &amp;Above</source>
        <translation>Связанная фигура с&amp;верху</translation>
    </message>
    <message>
        <source>&amp;New Page</source>
        <translation>&amp;Новая страница</translation>
    </message>
    <message>
        <source>Dup&amp;licate Page</source>
        <translation>&amp;Дублировать страницу</translation>
    </message>
    <message>
        <source>&amp;Rename Page</source>
        <translation>&amp;Переименовать страницу</translation>
    </message>
    <message>
        <source>&amp;Delete Page</source>
        <translation>&amp;Удалить страницу</translation>
    </message>
    <message>
        <source>Ne&amp;xt Page</source>
        <translation>&amp;Следующая страница</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>П&amp;редыдущая страница</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>&amp;Align and Size</source>
        <translation>В&amp;ыравнивание и размер</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>Пор&amp;ядок</translation>
    </message>
    <message>
        <source>Fl&amp;ip and Rotate</source>
        <translation>Отра&amp;жение и поворот</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Рисование</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>Р&amp;асположение</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>С&amp;траница</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Очистить список</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The language changes the next time that you start Nearside.</source>
        <translation>Язык сменится при следующем запуске Nearside.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Исходный размер</translation>
    </message>
    <message>
        <source>&amp;Fit Drawing</source>
        <translation>Показать &amp;весь рисунок</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>Показать в&amp;ыделенное</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Сетка</translation>
    </message>
    <message>
        <source>&amp;Keep Tool After Drawing</source>
        <translation>Не &amp;сбрасывать инструмент</translation>
    </message>
    <message>
        <source>Go to the &amp;Drawing</source>
        <translation>Перейти к &amp;рисунку</translation>
    </message>
    <message>
        <source>&amp;Reset Panes</source>
        <translation>Сбросить &amp;панели</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>Как в &amp;системе</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>С&amp;ветлая тема</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Тёмная тема</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Язык системы</translation>
    </message>
    <message>
        <source>Go to the St&amp;yle</source>
        <translation>Перейти к ст&amp;илю</translation>
    </message>
    <message>
        <source>Go to the Lay&amp;ers</source>
        <translation>Перейти к сло&amp;ям</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>Полу&amp;жирный</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Полужирный</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>Курс&amp;ив</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Курсив</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Изображения (%1);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Solid &amp;Pane</source>
        <translation>Панель &amp;тела</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Only lines, arcs and polylines whose ends meet can be joined.</source>
        <translation>Объединить можно только линии, дуги и ломаные, концы которых сходятся.</translation>
    </message>
    <message>
        <source>Only polylines, polygons, rectangles and circles can be broken apart.</source>
        <translation>Разбить можно только ломаные, многоугольники, прямоугольники и окружности.</translation>
    </message>
    <message>
        <source>Break Apart</source>
        <translation>Разбить</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>О&amp;бъединить</translation>
    </message>
    <message>
        <source>Break A&amp;part</source>
        <translation>Ра&amp;збить</translation>
    </message>
    <message>
        <source>Un&amp;glue</source>
        <translation>Отсоед&amp;инить</translation>
    </message>
    <message>
        <source>Select Si&amp;milar</source>
        <translation>Выделить похо&amp;жие</translation>
    </message>
    <message>
        <source>Page Set&amp;up…</source>
        <translation>Пара&amp;метры страницы…</translation>
    </message>
    <message>
        <source>Suspend snapping, and tear joints</source>
        <translation>Отключить привязку и разорвать стыки</translation>
    </message>
    <message>
        <source>Type a length and an angle while drawing or moving</source>
        <translation>Ввести длину и угол при рисовании или перемещении</translation>
    </message>
    <message>
        <source>Example: Floor &amp;Plan</source>
        <translation>Пример: п&amp;лан квартиры</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>План квартиры</translation>
    </message>
    <message>
        <source>&amp;Edit Lines</source>
        <translation>Прав&amp;ка линий</translation>
    </message>
    <message>
        <source>R&amp;ulers</source>
        <translation>Лин&amp;ейки</translation>
    </message>
    <message>
        <source>Wrap in Container</source>
        <translation>Поместить в контейнер</translation>
    </message>
    <message>
        <source>Wrap in &amp;Container</source>
        <translation>Поместить в &amp;контейнер</translation>
    </message>
    <message>
        <source>Co&amp;nnect…</source>
        <translation>&amp;Связать…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Связать</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>С собой</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Connect “%1” to</source>
        <translation>Связать «%1» с фигурой</translation>
    </message>
    <message>
        <source>No shape matches.</source>
        <translation>Таких фигур нет.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Paste in Pla&amp;ce</source>
        <translation>Вставить на &amp;место</translation>
    </message>
    <message>
        <source>Select Shape to the &amp;Right</source>
        <translation>Выделить фигуру с&amp;права</translation>
    </message>
    <message>
        <source>Select Shape &amp;Below</source>
        <translation>Выделить фигуру с&amp;низу</translation>
    </message>
    <message>
        <source>Select Shape to the &amp;Left</source>
        <translation>Выделить фигуру с&amp;лева</translation>
    </message>
    <message>
        <source>Select Shape &amp;Above</source>
        <translation>Выделить фигуру с&amp;верху</translation>
    </message>
    <message>
        <source>Also Select Shape to the Right</source>
        <translation>Добавить к выделению фигуру справа</translation>
    </message>
    <message>
        <source>Also Select Shape Below</source>
        <translation>Добавить к выделению фигуру снизу</translation>
    </message>
    <message>
        <source>Also Select Shape to the Left</source>
        <translation>Добавить к выделению фигуру слева</translation>
    </message>
    <message>
        <source>Also Select Shape Above</source>
        <translation>Добавить к выделению фигуру сверху</translation>
    </message>
    <message>
        <source>Find and &amp;Replace…</source>
        <translation>Найти и &amp;заменить…</translation>
    </message>
    <message>
        <source>Example: C&amp;lass Diagram</source>
        <translation>Пример: диаграмма &amp;классов</translation>
    </message>
    <message>
        <source>Class diagram</source>
        <translation>Диаграмма классов</translation>
    </message>
    <message>
        <source>Example: &amp;Database Schema</source>
        <translation>Пример: схема базы &amp;данных</translation>
    </message>
    <message>
        <source>Database schema</source>
        <translation>Схема базы данных</translation>
    </message>
    <message>
        <source>Example: Se&amp;quence</source>
        <translation>Пример: последователь&amp;ность</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Последовательность</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Таблица</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Сущность</translation>
    </message>
    <message>
        <source>Select Near&amp;by</source>
        <translation>Выделить &amp;рядом</translation>
    </message>
    <message>
        <source>Add to Sequence</source>
        <translation>Добавить в последовательность</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Фрагмент</translation>
    </message>
    <message>
        <source>Se&amp;quence</source>
        <translation>&amp;Последовательность</translation>
    </message>
    <message>
        <source>Relatio&amp;n</source>
        <translation>&amp;Отношение</translation>
    </message>
    <message>
        <source>Labels on Lines</source>
        <translation>Подписи на линиях</translation>
    </message>
    <message>
        <source>D&amp;iagram</source>
        <translation>&amp;Диаграмма</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Отношение</translation>
    </message>
    <message>
        <source>Label at &amp;Start</source>
        <translation>Подпись в &amp;начале</translation>
    </message>
    <message>
        <source>Label at &amp;End</source>
        <translation>Подпись в &amp;конце</translation>
    </message>
    <message>
        <source>Place Labels &amp;Automatically</source>
        <translation>Размещать подписи &amp;автоматически</translation>
    </message>
    <message>
        <source>Insert Row</source>
        <translation>Вставить строку</translation>
    </message>
    <message>
        <source>Insert Column</source>
        <translation>Вставить столбец</translation>
    </message>
    <message>
        <source>Delete Row</source>
        <translation>Удалить строку</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>Удалить столбец</translation>
    </message>
    <message>
        <source>Move Row</source>
        <translation>Переместить строку</translation>
    </message>
    <message>
        <source>Move Column</source>
        <translation>Переместить столбец</translation>
    </message>
    <message>
        <source>Merge Cells</source>
        <translation>Объединить ячейки</translation>
    </message>
    <message>
        <source>Split Cells</source>
        <translation>Разделить ячейки</translation>
    </message>
    <message>
        <source>Insert Row &amp;Below</source>
        <translation>Вставить строку &amp;ниже</translation>
    </message>
    <message>
        <source>Insert Row &amp;Above</source>
        <translation>Вставить строку &amp;выше</translation>
    </message>
    <message>
        <source>Insert Column &amp;Left</source>
        <translation>Вставить столбец с&amp;лева</translation>
    </message>
    <message>
        <source>Insert Column &amp;Right</source>
        <translation>Вставить столбец с&amp;права</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>&amp;Удалить строку</translation>
    </message>
    <message>
        <source>Delete &amp;Column</source>
        <translation>Удалить столбе&amp;ц</translation>
    </message>
    <message>
        <source>Move Row &amp;Up</source>
        <translation>Строку ввер&amp;х</translation>
    </message>
    <message>
        <source>Move Row Do&amp;wn</source>
        <translation>Строку вн&amp;из</translation>
    </message>
    <message>
        <source>Move Column L&amp;eft</source>
        <translation>Стол&amp;бец влево</translation>
    </message>
    <message>
        <source>Move Column Ri&amp;ght</source>
        <translation>&amp;Столбец вправо</translation>
    </message>
    <message>
        <source>&amp;Merge Cells</source>
        <translation>&amp;Объединить ячейки</translation>
    </message>
    <message>
        <source>&amp;Split Cells</source>
        <translation>&amp;Разделить ячейки</translation>
    </message>
    <message>
        <source>&amp;Header Row</source>
        <translation>Строка &amp;заголовка</translation>
    </message>
    <message>
        <source>L&amp;ine Above Row</source>
        <translation>&amp;Черта над строкой</translation>
    </message>
    <message>
        <source>&amp;Fit Cells to Text</source>
        <translation>Подогнать ячейки под &amp;текст</translation>
    </message>
    <message>
        <source>Plain Arrow</source>
        <translation>Простая стрелка</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>Ассоциация</translation>
    </message>
    <message>
        <source>Directed Association</source>
        <translation>Направленная ассоциация</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>Наследование</translation>
    </message>
    <message>
        <source>Realisation</source>
        <translation>Реализация</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>Зависимость</translation>
    </message>
    <message>
        <source>Aggregation</source>
        <translation>Агрегация</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>Композиция</translation>
    </message>
    <message>
        <source>One to One</source>
        <translation>Один к одному</translation>
    </message>
    <message>
        <source>One to Zero or One</source>
        <translation>Один к нулю или одному</translation>
    </message>
    <message>
        <source>One to Many</source>
        <translation>Один ко многим</translation>
    </message>
    <message>
        <source>One to One or Many</source>
        <translation>Один к одному или многим</translation>
    </message>
    <message>
        <source>Zero or One to Many</source>
        <translation>Ноль или один ко многим</translation>
    </message>
    <message>
        <source>Many to One</source>
        <translation>Многие к одному</translation>
    </message>
    <message>
        <source>Many to Many</source>
        <translation>Многие ко многим</translation>
    </message>
    <message>
        <source>Add Participant</source>
        <translation>Добавить участника</translation>
    </message>
    <message>
        <source>Add Actor</source>
        <translation>Добавить действующее лицо</translation>
    </message>
    <message>
        <source>Add Message</source>
        <translation>Добавить сообщение</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>Добавить заметку</translation>
    </message>
    <message>
        <source>Show as Actor</source>
        <translation>Показать человечком</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Asynchronous Message</source>
        <translation>Асинхронное сообщение</translation>
    </message>
    <message>
        <source>Reverse Message</source>
        <translation>Развернуть сообщение</translation>
    </message>
    <message>
        <source>Activate Receiver</source>
        <translation>Активировать получателя</translation>
    </message>
    <message>
        <source>Deactivate Sender</source>
        <translation>Деактивировать отправителя</translation>
    </message>
    <message>
        <source>Create Receiver</source>
        <translation>Создать получателя</translation>
    </message>
    <message>
        <source>Destroy Receiver</source>
        <translation>Уничтожить получателя</translation>
    </message>
    <message>
        <source>Note at the Left</source>
        <translation>Заметка слева</translation>
    </message>
    <message>
        <source>Note over the Lifeline</source>
        <translation>Заметка на линии жизни</translation>
    </message>
    <message>
        <source>Note at the Right</source>
        <translation>Заметка справа</translation>
    </message>
    <message>
        <source>Frame of Alternatives (alt)</source>
        <translation>Фрагмент с вариантами (alt)</translation>
    </message>
    <message>
        <source>Optional Frame (opt)</source>
        <translation>Необязательный фрагмент (opt)</translation>
    </message>
    <message>
        <source>Repeated Frame (loop)</source>
        <translation>Повторяемый фрагмент (loop)</translation>
    </message>
    <message>
        <source>Parallel Frame (par)</source>
        <translation>Параллельный фрагмент (par)</translation>
    </message>
    <message>
        <source>Critical Frame (critical)</source>
        <translation>Критический фрагмент (critical)</translation>
    </message>
    <message>
        <source>Add Section to Frame</source>
        <translation>Добавить раздел во фрагмент</translation>
    </message>
    <message>
        <source>Remove Frame</source>
        <translation>Убрать фрагмент</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Переместить раньше</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Переместить позже</translation>
    </message>
    <message>
        <source>Number Messages</source>
        <translation>Нумеровать сообщения</translation>
    </message>
    <message>
        <source>Drag a part of a sequence to move it. To cut the whole, press Esc first.</source>
        <translation>Чтобы переместить часть последовательности, перетащите её. Чтобы вырезать всё, сначала нажмите Esc.</translation>
    </message>
    <message>
        <source>Head of Message</source>
        <translation>Стрелка сообщения</translation>
    </message>
    <message>
        <source>Put Participants in a Box</source>
        <translation>Поместить участников в рамку</translation>
    </message>
    <message>
        <source>Message with No Head</source>
        <translation>Сообщение без стрелки</translation>
    </message>
    <message>
        <source>Message with a Cross</source>
        <translation>Сообщение с крестом</translation>
    </message>
    <message>
        <source>Message with Two Heads</source>
        <translation>Сообщение с двумя стрелками</translation>
    </message>
    <message>
        <source>Destroy Sender</source>
        <translation>Уничтожить отправителя</translation>
    </message>
    <message>
        <source>Break Frame (break)</source>
        <translation>Фрагмент прерывания (break)</translation>
    </message>
    <message>
        <source>Shaded Stretch</source>
        <translation>Участок с заливкой</translation>
    </message>
    <message>
        <source>Lay Out as It &amp;Runs</source>
        <translation>&amp;По текущему направлению</translation>
    </message>
    <message>
        <source>Lay Out &amp;Down</source>
        <translation>Разложить в&amp;низ</translation>
    </message>
    <message>
        <source>Lay Out R&amp;ight</source>
        <translation>Разложить вп&amp;раво</translation>
    </message>
    <message>
        <source>Lay Out &amp;Up</source>
        <translation>Разложить &amp;вверх</translation>
    </message>
    <message>
        <source>Lay Out &amp;Left</source>
        <translation>Разложить в&amp;лево</translation>
    </message>
    <message>
        <source>Ti&amp;dy Up</source>
        <translation>По&amp;дровнять</translation>
    </message>
    <message>
        <source>Copy as &amp;Mermaid</source>
        <translation>Копировать как &amp;Mermaid</translation>
    </message>
    <message>
        <source>Copy as &amp;DOT</source>
        <translation>Копировать как &amp;DOT</translation>
    </message>
    <message>
        <source>Copied the page as text</source>
        <translation>Страница скопирована как текст</translation>
    </message>
    <message>
        <source>Copied the selection as text</source>
        <translation>Выделенное скопировано как текст</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Копирование…</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Раскладка…</translation>
    </message>
    <message>
        <source>C&amp;opy As</source>
        <translation>Копиров&amp;ать как</translation>
    </message>
    <message>
        <source>La&amp;y Out</source>
        <translation>Ра&amp;зложить</translation>
    </message>
    <message>
        <source>The drawing changed meanwhile, so it was left as it is.</source>
        <translation>За это время рисунок изменился, поэтому он оставлен как есть.</translation>
    </message>
    <message>
        <source>It is laid out that way already, or locked.</source>
        <translation>Всё уже так разложено или заблокировано.</translation>
    </message>
    <message>
        <source>There is nothing to lay out. Select connected shapes, or nothing for the whole page.</source>
        <translation>Нечего раскладывать. Выделите связанные фигуры или снимите выделение, чтобы разложить всю страницу.</translation>
    </message>
    <message>
        <source>There is nothing to lay out, since no shapes are connected.</source>
        <translation>Нечего раскладывать: связанных фигур нет.</translation>
    </message>
    <message>
        <source>Lay Out</source>
        <translation>Разложить</translation>
    </message>
    <message>
        <source>There is nothing to tidy in the selection. Select nothing to tidy the whole page.</source>
        <translation>В выделенном нечего подравнивать. Снимите выделение, чтобы подровнять всю страницу.</translation>
    </message>
    <message>
        <source>There is nothing to tidy.</source>
        <translation>Нечего подравнивать.</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>Подровнять</translation>
    </message>
    <message>
        <source>Tidying up…</source>
        <translation>Подравнивание…</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>ещё %L1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>Deleted %1, and with it %2.</source>
        <translation>Удалено: %1, а заодно %2.</translation>
    </message>
    <message>
        <source>Deleted %1, and with them %2.</source>
        <translation>Удалено: %1, а заодно %2.</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Show Hidden Helpers</source>
        <translation>Показать скрытые построения</translation>
    </message>
    <message>
        <source>This page has no hidden helpers.</source>
        <translation>На этой странице нет скрытых построений.</translation>
    </message>
    <message>
        <source>&amp;Geometry</source>
        <translation>&amp;Геометрия</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>&amp;Точки</translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation>&amp;Линии</translation>
    </message>
    <message>
        <source>&amp;Special Lines</source>
        <translation>&amp;Особые линии</translation>
    </message>
    <message>
        <source>Pol&amp;ygons</source>
        <translation>&amp;Многоугольники</translation>
    </message>
    <message>
        <source>&amp;Circles and Arcs</source>
        <translation>О&amp;кружности и дуги</translation>
    </message>
    <message>
        <source>&amp;Transformations</source>
        <translation>&amp;Преобразования</translation>
    </message>
    <message>
        <source>&amp;Marks and Measures</source>
        <translation>Пометки и &amp;измерения</translation>
    </message>
    <message>
        <source>&amp;Axes and Numbers</source>
        <translation>Оси и &amp;числа</translation>
    </message>
    <message>
        <source>&amp;Black and White</source>
        <translation>&amp;Чёрно-белая</translation>
    </message>
    <message>
        <source>Copy as &amp;TikZ</source>
        <translation>Копировать как &amp;TikZ</translation>
    </message>
    <message>
        <source>Formula in a text</source>
        <translation>Формула в тексте</translation>
    </message>
    <message>
        <source>Dollar sign that starts no formula</source>
        <translation>Знак доллара, не начинающий формулу</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>Connector</source>
        <translation>Связь</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 «%2»</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Выделено: %1</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>Ломаная</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Дуга</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Сущность</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Последовательность</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Ползунок</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All diagrams (%1)</source>
        <translation>Все схемы (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>“%1” was imported, and is never overwritten.</source>
        <translation>Файл «%1» импортирован и не перезаписывается.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Выберите другое имя.</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>Заменить «%1»?</translation>
    </message>
    <message>
        <source>What it holds now will be lost.</source>
        <translation>Его содержимое будет потеряно.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>Otherwise they will be lost.</source>
        <translation>Иначе они будут потеряны.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Отбросить</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program.</source>
        <translation>Файл «%1» изменён другой программой.</translation>
    </message>
    <message>
        <source>Save under another name to keep both versions.</source>
        <translation>Сохраните под другим именем, чтобы остались обе версии.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Перезаписать</translation>
    </message>
    <message>
        <source>Discard the recovered work?</source>
        <translation>Отбросить восстановленную работу?</translation>
    </message>
    <message>
        <source>Another program has edited the picture in “%1”.</source>
        <translation>Другая программа изменила изображение в «%1».</translation>
    </message>
    <message>
        <source>Those edits are no part of the diagram, and overwriting the file erases them.</source>
        <translation>Эти правки не входят в диаграмму и пропадут при перезаписи файла.</translation>
    </message>
    <message>
        <source>Replace the bare line or list in “%1” with a whole diagram?</source>
        <translation>Заменить отдельную линию или список в «%1» полной диаграммой?</translation>
    </message>
    <message>
        <source>A script that uses the file may no longer understand it.</source>
        <translation>Скрипт, который использует этот файл, может перестать его понимать.</translation>
    </message>
    <message>
        <source>Any edits that you have made since go with it.</source>
        <translation>Вместе с ней пропадут и правки, сделанные после восстановления.</translation>
    </message>
</context>
<context>
    <name>FormulaPreview</name>
    <message>
        <source>Preview of the formula</source>
        <translation>Предпросмотр формулы</translation>
    </message>
    <message>
        <source>End it with %1</source>
        <translation>Завершите её знаком %1</translation>
    </message>
</context>
<context>
    <name>Hues</name>
    <message>
        <source>Plain</source>
        <translation>Простой</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Серый</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Бирюзовый</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Оранжевый</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Фиолетовый</translation>
    </message>
</context>
<context>
    <name>OverlayPainter</name>
    <message>
        <source>Endpoint</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Порт</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Пересечение</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Середина</translation>
    </message>
    <message>
        <source>On line</source>
        <translation>На линии</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Горизонтально</translation>
    </message>
    <message>
        <source>Plumb</source>
        <translation>Вертикально</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Касательная</translation>
    </message>
    <message>
        <source>Perpendicular</source>
        <translation>Перпендикуляр</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Параллельно</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Направляющая</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Продолжение</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>На одной линии</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
</context>
<context>
    <name>PaperWords</name>
    <message>
        <source>Layout</source>
        <translation>Размещение</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>В натуральную величину</translation>
    </message>
    <message>
        <source>Fit one sheet</source>
        <translation>Уместить на одном листе</translation>
    </message>
    <message>
        <source>Tile several sheets</source>
        <translation>Разбить на несколько листов</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 мм</translation>
    </message>
    <message>
        <source>%L1 × %L2 sheets of %3, true size</source>
        <translation>Листов %3: %L1 × %L2, в натуральную величину</translation>
    </message>
    <message>
        <source>%1, true size</source>
        <translation>%1, в натуральную величину</translation>
    </message>
    <message>
        <source>%1, %L2% of true size</source>
        <translation>%1, %L2% натуральной величины</translation>
    </message>
    <message>
        <source>The drawing on “%1” overflows its paper, and is cut off.</source>
        <translation>Рисунок на странице «%1» выходит за край бумаги и обрезан.</translation>
    </message>
    <message>
        <source>Blac&amp;k and white</source>
        <translation>Чё&amp;рно-белый вид</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Чёрно-белый вид</translation>
    </message>
    <message>
        <source>Black lines, and hatching in place of colour</source>
        <translation>Чёрные линии и штриховка вместо цвета</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>“%1” is shrunk to fit its sheet: %2.</source>
        <translation>Страница «%1» уменьшена до размера листа: %2.</translation>
    </message>
    <message>
        <source>“%1” is left blank: %2.</source>
        <translation>Страница «%1» оставлена пустой: %2.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source> or </source>
        <translation> или </translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>На листе</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Search shortcuts</source>
        <translation>Поиск сочетаний</translation>
    </message>
    <message>
        <source>No shortcut matches.</source>
        <translation>Таких сочетаний нет.</translation>
    </message>
</context>
<context>
    <name>Showing</name>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>Solid</name>
    <message>
        <source>%1 vertices, %2 edges, %3 faces</source>
        <translation>Вершин: %1, рёбер: %2, граней: %3</translation>
    </message>
    <message>
        <source>Volume %1, area %2</source>
        <translation>Объём %1, площадь %2</translation>
    </message>
    <message>
        <source>No volume, area %1</source>
        <translation>Объёма нет, площадь %1</translation>
    </message>
</context>
<context>
    <name>SolidLink</name>
    <message>
        <source>Place Solid</source>
        <translation>Поместить тело</translation>
    </message>
    <message>
        <source>Edit Solid</source>
        <translation>Изменить тело</translation>
    </message>
</context>
<context>
    <name>SolidView</name>
    <message>
        <source>drawn</source>
        <translation>видна</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>скрыта</translation>
    </message>
</context>
<context>
    <name>Sorts</name>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Вектор</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Отрезок</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Луч</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Прямая</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Окружность</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Дуга</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Сектор</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Функция</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Marks of equal length</source>
        <translation>Отметки равенства</translation>
    </message>
    <message>
        <source>Marks of parallels</source>
        <translation>Отметки параллельности</translation>
    </message>
    <message>
        <source>Brace</source>
        <translation>Фигурная скобка</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Оси</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Промежуток</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Click a vertex or an edge of the same solid.</source>
        <translation>Щёлкните по вершине или ребру того же тела.</translation>
    </message>
    <message>
        <source>Click a vertex or an edge of a solid.</source>
        <translation>Щёлкните по вершине или ребру тела.</translation>
    </message>
    <message>
        <source>Those three points lie on one line. Click another.</source>
        <translation>Эти три точки лежат на одной прямой. Выберите другую.</translation>
    </message>
    <message>
        <source>Cut Section</source>
        <translation>Построить сечение</translation>
    </message>
    <message>
        <source>Draw Connector</source>
        <translation>Нарисовать связь</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Нарисовать линию</translation>
    </message>
    <message>
        <source>Draw Curve</source>
        <translation>Нарисовать кривую</translation>
    </message>
    <message>
        <source>Draw Polygon</source>
        <translation>Нарисовать многоугольник</translation>
    </message>
    <message>
        <source>Draw Freehand</source>
        <translation>Нарисовать от руки</translation>
    </message>
    <message>
        <source>Draw Shape</source>
        <translation>Нарисовать фигуру</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Move End</source>
        <translation>Переместить конец</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Добавить точку</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Переместить точку</translation>
    </message>
    <message>
        <source>Move Segment</source>
        <translation>Переместить отрезок</translation>
    </message>
    <message>
        <source>Turn Solid</source>
        <translation>Повернуть тело</translation>
    </message>
    <message>
        <source>Move Label</source>
        <translation>Переместить подпись</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменить размер</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>Удалить точку</translation>
    </message>
    <message>
        <source>Add Connected Shape</source>
        <translation>Добавить связанную фигуру</translation>
    </message>
    <message>
        <source>Click each point. Click the first to close; Enter or a double-click ends.</source>
        <translation>Отмечайте точки. Щелчок по первой замыкает; Enter или двойной щелчок завершает.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Click to select, and again for what lies beneath. Drag to move; Alt copies. Double-click to type.</source>
        <translation>Щелчок выделяет, повторный — то, что ниже. Перетаскивание с Alt копирует. Двойной щелчок — текст.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Связь</translation>
    </message>
    <message>
        <source>Drag from one shape to another. Ctrl prevents gluing.</source>
        <translation>Протяните от одной фигуры к другой. Ctrl — без приклеивания.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Ромб</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Click and type, or drag out a box for the text to wrap in.</source>
        <translation>Щёлкните и печатайте или растяните рамку для текста с переносами.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Draw freehand. Esc puts the pen down.</source>
        <translation>Рисуйте от руки. Esc убирает перо.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Сечение</translation>
    </message>
    <message>
        <source>Click three points on a solid&apos;s vertices or edges to cut it.</source>
        <translation>Отметьте три точки на вершинах или рёбрах тела, чтобы построить сечение.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Add Text</source>
        <translation>Добавить текст</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>Изменить текст</translation>
    </message>
    <message>
        <source>That would add %L1 elements. The most at one time is %L2.</source>
        <translation>Добавилось бы элементов: %L1. За один раз можно не больше %L2.</translation>
    </message>
    <message>
        <source>Fillet</source>
        <translation>Скругление</translation>
    </message>
    <message>
        <source>Chamfer</source>
        <translation>Фаска</translation>
    </message>
    <message>
        <source>%1 is too much for this corner. Type less.</source>
        <translation>%1 — слишком много для этого угла. Введите меньше.</translation>
    </message>
    <message>
        <source>Those two would never meet in a corner.</source>
        <translation>Эти две линии не образуют угла.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>From the corner</source>
        <translation>От угла</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 не помещается</translation>
    </message>
    <message>
        <source>Draw Arc</source>
        <translation>Нарисовать дугу</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Add Dimension</source>
        <translation>Добавить размер</translation>
    </message>
    <message>
        <source>First click what this is to work on, or select it.</source>
        <translation>Сначала щёлкните или выделите то, с чем нужно работать.</translation>
    </message>
    <message>
        <source>Trim or Extend</source>
        <translation>Обрезать или удлинить</translation>
    </message>
    <message>
        <source>Click a piece to remove it, or drag across several. With Shift, extend an end.</source>
        <translation>Щёлкните по куску, чтобы удалить его, или проведите через несколько. С Shift конец удлиняется.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Разрезать</translation>
    </message>
    <message>
        <source>Click where to cut a line in two, or type how far that is from its end.</source>
        <translation>Щёлкните там, где разрезать линию, или введите расстояние от её конца.</translation>
    </message>
    <message>
        <source>Click a corner to round it, or two lines. Type the radius, or drag it out.</source>
        <translation>Щёлкните по углу, чтобы скруглить его, или по двум линиям. Введите радиус или вытяните его.</translation>
    </message>
    <message>
        <source>Click a corner to cut it off, or two lines. Type the size, or drag it out.</source>
        <translation>Щёлкните по углу, чтобы срезать его, или по двум линиям. Введите размер или вытяните его.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Отступ</translation>
    </message>
    <message>
        <source>Point to one side, and click or type the distance. With nothing selected, first click a line; Shift takes one side.</source>
        <translation>Укажите сторону и щёлкните или введите расстояние. Если ничего не выделено, сначала щёлкните по линии; Shift берёт одну сторону.</translation>
    </message>
    <message>
        <source>Mirror in a Line</source>
        <translation>Отразить относительно прямой</translation>
    </message>
    <message>
        <source>Click the line to mirror in, or two points.</source>
        <translation>Щёлкните по оси отражения или по двум точкам.</translation>
    </message>
    <message>
        <source>Rotate About a Point</source>
        <translation>Повернуть вокруг точки</translation>
    </message>
    <message>
        <source>Click the centre. Then type the angle, or click a point and where it is to go.</source>
        <translation>Щёлкните по центру. Затем введите угол или щёлкните по точке и по её новому месту.</translation>
    </message>
    <message>
        <source>Repeat in a Row</source>
        <translation>Повторить в ряд</translation>
    </message>
    <message>
        <source>Click a point, where it comes next, and where the row ends. Or type the step, and how many.</source>
        <translation>Щёлкните по точке, по её месту в следующей копии и по концу ряда. Или введите шаг и количество.</translation>
    </message>
    <message>
        <source>Repeat Round a Centre</source>
        <translation>Повторить по кругу</translation>
    </message>
    <message>
        <source>Click the centre, and where the next one goes, or type how many. With Shift they fill only part of the turn.</source>
        <translation>Щёлкните по центру и по месту следующей копии или введите количество. С Shift копии займут часть оборота.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Отразить</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Расстояние</translation>
    </message>
    <message>
        <source>There is no room for an offset of %1.</source>
        <translation>Для отступа %1 нет места.</translation>
    </message>
    <message>
        <source>That has too many sides for an offset of %1.</source>
        <translation>Слишком много сторон для отступа %1.</translation>
    </message>
    <message>
        <source>At most %L1 things can be offset at once.</source>
        <translation>За один раз отступ строится не больше чем для %L1 объектов.</translation>
    </message>
    <message>
        <source>That is locked.</source>
        <translation>Этот элемент заблокирован.</translation>
    </message>
    <message>
        <source>This tool works on lines, arcs, polylines, rectangles and circles.</source>
        <translation>Этот инструмент работает с линиями, дугами, ломаными, прямоугольниками и окружностями.</translation>
    </message>
    <message>
        <source>Give a whole number from 2 to %L1.</source>
        <translation>Введите целое число от 2 до %L1.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>How many &lt; angle</source>
        <translation>Количество &lt; угол</translation>
    </message>
    <message>
        <source>Bend Arc</source>
        <translation>Изогнуть дугу</translation>
    </message>
    <message>
        <source>Choose a point between the ends.</source>
        <translation>Выберите точку между концами.</translation>
    </message>
    <message>
        <source>From the end</source>
        <translation>От конца</translation>
    </message>
    <message>
        <source>Drag out the shape, or click for the usual size. Type 80x50 for an exact one. Shift makes it square.</source>
        <translation>Растяните фигуру или щёлкните для обычного размера. Введите 80x50 для точного. Shift делает её квадратной.</translation>
    </message>
    <message>
        <source>Drag a line, or click a chain until Esc. Type 300 or 300&lt;90 for an exact one. Shift holds steps of 15°.</source>
        <translation>Протяните линию или щёлкайте цепочку до Esc. Введите 300 или 300&lt;90 для точной. Shift держит шаг 15°.</translation>
    </message>
    <message>
        <source>Arc by Three Points</source>
        <translation>Дуга по трём точкам</translation>
    </message>
    <message>
        <source>Click both ends, and then a point between them, or type the radius.</source>
        <translation>Щёлкните по обоим концам, а затем по точке между ними, или введите радиус.</translation>
    </message>
    <message>
        <source>Arc by Centre</source>
        <translation>Дуга по центру</translation>
    </message>
    <message>
        <source>Click the centre, the start and the end, or type the angle. A whole turn makes a circle.</source>
        <translation>Щёлкните по центру, началу и концу или введите угол. Полный оборот даёт окружность.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Drag from a line or an arc to measure it. Or click two points or two lines, and then where it goes.</source>
        <translation>Потяните от линии или дуги, чтобы измерить её. Или щёлкните по двум точкам или линиям, а затем по месту размера.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Обрезать</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Удлинить</translation>
    </message>
    <message>
        <source>Nothing lies ahead for that to reach.</source>
        <translation>Впереди нет ничего, до чего можно удлинить.</translation>
    </message>
    <message>
        <source>Width x height</source>
        <translation>Ширина x высота</translation>
    </message>
    <message>
        <source>Length &lt; angle</source>
        <translation>Длина &lt; угол</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>Добавить фигуру</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Связать</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Сущность</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Последовательность</translation>
    </message>
    <message>
        <source>Put in between (Ctrl: don’t)</source>
        <translation>Вставить между (с Ctrl — нет)</translation>
    </message>
    <message>
        <source>Put in Between</source>
        <translation>Вставить между</translation>
    </message>
    <message>
        <source>Drag from one lifeline to another to add a message. Drag a message or a name to reorder it, and an empty spot to move the whole.</source>
        <translation>Протяните от одной линии жизни к другой, чтобы добавить сообщение. Сообщения и имена можно переставлять, а за пустое место — двигать всё.</translation>
    </message>
    <message>
        <source>Enter goes on to the next participant. Then drag from one lifeline to another.</source>
        <translation>Enter — к следующему участнику. Затем протяните от одной линии жизни к другой.</translation>
    </message>
    <message>
        <source>Enter ends the text; Shift+Enter starts a new line. Tab goes on to the next text.</source>
        <translation>Enter завершает текст, Shift+Enter начинает новую строку. Tab — к следующему тексту.</translation>
    </message>
    <message>
        <source>Click a cell to select it, or double-click to type. Drag a row&apos;s dot to connect it, and its grip to move it.</source>
        <translation>Щелчок выделяет ячейку, двойной открывает ввод. Тяните точку строки, чтобы связать её, и ручку, чтобы переместить.</translation>
    </message>
    <message>
        <source>Tab goes to the next cell and Enter to the next row, adding rows at the end. Esc ends.</source>
        <translation>Tab — к следующей ячейке, Enter — к следующей строке; в конце строки добавляются. Esc — закончить.</translation>
    </message>
    <message>
        <source>Add Message</source>
        <translation>Добавить сообщение</translation>
    </message>
    <message>
        <source>Move Participant</source>
        <translation>Переместить участника</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Изменить порядок</translation>
    </message>
    <message>
        <source>Resize Frame</source>
        <translation>Изменить границы фрагмента</translation>
    </message>
    <message>
        <source>Add Participant</source>
        <translation>Добавить участника</translation>
    </message>
    <message>
        <source>Move Row</source>
        <translation>Переместить строку</translation>
    </message>
    <message>
        <source>Move Column</source>
        <translation>Переместить столбец</translation>
    </message>
    <message>
        <source>Size Row</source>
        <translation>Высота строки</translation>
    </message>
    <message>
        <source>Size Column</source>
        <translation>Ширина столбца</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Fit to Text</source>
        <translation>Подогнать под текст</translation>
    </message>
    <message>
        <source>Type a member, such as “+ total(): Money”. Enter starts another, and Esc ends.</source>
        <translation>Введите член класса, например «+ total(): Money». Enter начинает следующий, Esc — закончить.</translation>
    </message>
    <message>
        <source>Type a field, such as “id int PK”. Enter starts another, and Esc ends.</source>
        <translation>Введите поле, например «id int PK». Enter начинает следующее, Esc — закончить.</translation>
    </message>
    <message>
        <source>There is no such figure. Choose again, or press Esc.</source>
        <translation>Такой фигуры не существует. Выберите иначе или нажмите Esc.</translation>
    </message>
    <message>
        <source>That is there already.</source>
        <translation>Это уже построено.</translation>
    </message>
    <message>
        <source>Move Slider</source>
        <translation>Сдвинуть ползунок</translation>
    </message>
    <message>
        <source>“%1” follows what it is built on, so drag that instead.</source>
        <translation>«%1» следует за тем, на чём построено: перетаскивайте исходные объекты.</translation>
    </message>
    <message>
        <source>Number of sides</source>
        <translation>Число сторон</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Отношение</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Коэффициент</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Click the second point, or type 5 or 5&lt;60 for its distance and direction.</source>
        <translation>Щёлкните по второй точке или введите расстояние и направление: 5 или 5&lt;60.</translation>
    </message>
    <message>
        <source>Click the third point.</source>
        <translation>Щёлкните по третьей точке.</translation>
    </message>
    <message>
        <source>Click the next corner. Click the first again, or press Enter, to close.</source>
        <translation>Щёлкните по следующей вершине. Чтобы замкнуть, щёлкните по первой или нажмите Enter.</translation>
    </message>
    <message>
        <source>Click the next corner, or the arc that leads to it. Click the first corner to close.</source>
        <translation>Щёлкните по следующей вершине или по дуге, ведущей к ней. Щелчок по первой вершине замыкает.</translation>
    </message>
    <message>
        <source>Click the vertex.</source>
        <translation>Щёлкните по вершине угла.</translation>
    </message>
    <message>
        <source>Click a point on the other arm.</source>
        <translation>Щёлкните по точке на другой стороне угла.</translation>
    </message>
    <message>
        <source>Click the centre.</source>
        <translation>Щёлкните по центру.</translation>
    </message>
    <message>
        <source>Click a point that it goes through.</source>
        <translation>Щёлкните по точке, через которую пройдёт линия.</translation>
    </message>
    <message>
        <source>Click where it ends. With Shift it goes the long way round.</source>
        <translation>Щёлкните там, где конец. С Shift берётся большая дуга.</translation>
    </message>
    <message>
        <source>Click the line, the segment or the side.</source>
        <translation>Щёлкните по прямой, отрезку или стороне.</translation>
    </message>
    <message>
        <source>Click the circle, the ellipse or the graph.</source>
        <translation>Щёлкните по окружности, эллипсу или графику.</translation>
    </message>
    <message>
        <source>Click the line or the point to reflect in.</source>
        <translation>Щёлкните по оси или центру симметрии.</translation>
    </message>
    <message>
        <source>Click a vector, or a point and then where it goes.</source>
        <translation>Щёлкните по вектору или по точке и затем туда, куда она перейдёт.</translation>
    </message>
    <message>
        <source>Click a second graph, or where the area begins, or type that x.</source>
        <translation>Щёлкните по второму графику или по началу области либо введите этот x.</translation>
    </message>
    <message>
        <source>Type the radius, or click to take it as shown. Or click a slider.</source>
        <translation>Введите радиус или щёлкните, чтобы взять показанный. Можно щёлкнуть по ползунку.</translation>
    </message>
    <message>
        <source>Type the number of sides, or click to take it as shown.</source>
        <translation>Введите число сторон или щёлкните, чтобы взять показанное.</translation>
    </message>
    <message>
        <source>Type the ratio, such as 1:2, or click to take it as shown.</source>
        <translation>Введите отношение, например 1:2, или щёлкните, чтобы взять показанное.</translation>
    </message>
    <message>
        <source>Type the angle, anticlockwise, or click to take it as shown. Or click a slider or an angle.</source>
        <translation>Введите угол против часовой стрелки или щёлкните, чтобы взять показанный. Можно щёлкнуть по ползунку или углу.</translation>
    </message>
    <message>
        <source>Type the factor, or click to take it as shown. Or click a slider.</source>
        <translation>Введите коэффициент или щёлкните, чтобы взять показанный. Можно щёлкнуть по ползунку.</translation>
    </message>
    <message>
        <source>Type AB, AC and BC, such as 5 4 3, and press Enter.</source>
        <translation>Введите AB, AC и BC, например 5 4 3, и нажмите Enter.</translation>
    </message>
    <message>
        <source>Type AB, the angle at A, and AC, such as 5 60 3, and press Enter.</source>
        <translation>Введите AB, угол A и AC, например 5 60 3, и нажмите Enter.</translation>
    </message>
    <message>
        <source>Type AB and the angles at A and B, such as 5 30 60, and press Enter.</source>
        <translation>Введите AB и углы A и B, например 5 30 60, и нажмите Enter.</translation>
    </message>
    <message>
        <source>Click how far the numbers go, or type the greatest.</source>
        <translation>Щёлкните там, докуда идут числа, или введите наибольшее.</translation>
    </message>
    <message>
        <source>Click the other end, or type it. Shift leaves it out, and past the line&apos;s end there is none.</source>
        <translation>Щёлкните по другому концу или введите его. С Shift он выколот, а за концом прямой его нет.</translation>
    </message>
    <message>
        <source>Click where this side of the area is, or type that x.</source>
        <translation>Щёлкните по этой границе области или введите её x.</translation>
    </message>
    <message>
        <source>Click two points, or drag from one to the other.</source>
        <translation>Щёлкните по двум точкам или протяните от одной к другой.</translation>
    </message>
    <message>
        <source>Click a segment or a side, or two points.</source>
        <translation>Щёлкните по отрезку, стороне или двум точкам.</translation>
    </message>
    <message>
        <source>Click a triangle, or three points.</source>
        <translation>Щёлкните по треугольнику или по трём точкам.</translation>
    </message>
    <message>
        <source>Click a point and a line, in either order.</source>
        <translation>Щёлкните по точке и по прямой в любом порядке.</translation>
    </message>
    <message>
        <source>Click where the first corner goes. Then type the three measures.</source>
        <translation>Щёлкните там, где будет первая вершина. Затем введите три величины.</translation>
    </message>
    <message>
        <source>Click the centre, the start and the end.</source>
        <translation>Щёлкните по центру, началу и концу.</translation>
    </message>
    <message>
        <source>Click a figure or a point. For several, select them before you take the tool.</source>
        <translation>Щёлкните по фигуре или точке. Если их несколько, выделите их до выбора инструмента.</translation>
    </message>
    <message>
        <source>Click inside what lines and arcs enclose, or click its corners in turn.</source>
        <translation>Щёлкните внутри области, ограниченной линиями и дугами, или по её вершинам по порядку.</translation>
    </message>
    <message>
        <source>Click where 0 goes, and then how far the numbers go.</source>
        <translation>Щёлкните там, где будет 0, и затем там, докуда идут числа.</translation>
    </message>
    <message>
        <source>Click a segment or a side, or two points. Do it again for two marks, or three.</source>
        <translation>Щёлкните по отрезку, стороне или двум точкам. Повторите для двух или трёх пометок.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Click anywhere. On a line, a crossing, a middle or a centre, the point stays there. Ctrl leaves it free.</source>
        <translation>Щёлкните где угодно. На линии, в пересечении, середине или центре точка там и останется. С Ctrl она свободна.</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Середина</translation>
    </message>
    <message>
        <source>Divide in a Ratio</source>
        <translation>Деление в отношении</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>Точка пересечения медиан</translation>
    </message>
    <message>
        <source>Circumcentre</source>
        <translation>Центр описанной окружности</translation>
    </message>
    <message>
        <source>Incentre</source>
        <translation>Центр вписанной окружности</translation>
    </message>
    <message>
        <source>Orthocentre</source>
        <translation>Ортоцентр</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Отрезок</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Луч</translation>
    </message>
    <message>
        <source>Line Through Two Points</source>
        <translation>Прямая через две точки</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Вектор</translation>
    </message>
    <message>
        <source>Height and Foot</source>
        <translation>Высота с основанием</translation>
    </message>
    <message>
        <source>Click a point and a side. Or click inside a triangle for all three heights.</source>
        <translation>Щёлкните по точке и по стороне. Щелчок внутри треугольника даёт все три высоты.</translation>
    </message>
    <message>
        <source>Perpendicular Line</source>
        <translation>Перпендикулярная прямая</translation>
    </message>
    <message>
        <source>Parallel Line</source>
        <translation>Параллельная прямая</translation>
    </message>
    <message>
        <source>Perpendicular Bisector</source>
        <translation>Серединный перпендикуляр</translation>
    </message>
    <message>
        <source>Angle Bisector</source>
        <translation>Биссектриса</translation>
    </message>
    <message>
        <source>Click inside a polygon near a corner, or two lines, or three points.</source>
        <translation>Щёлкните внутри многоугольника у вершины, по двум линиям или по трём точкам.</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Касательные</translation>
    </message>
    <message>
        <source>Click a point, and a circle, an ellipse or a graph. Or click two circles.</source>
        <translation>Щёлкните по точке и по окружности, эллипсу или графику. Или по двум окружностям.</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>Click its three corners.</source>
        <translation>Щёлкните по трём его вершинам.</translation>
    </message>
    <message>
        <source>Polygon on Points</source>
        <translation>Многоугольник по точкам</translation>
    </message>
    <message>
        <source>Click each corner, and then the first again.</source>
        <translation>Щёлкните по каждой вершине и снова по первой.</translation>
    </message>
    <message>
        <source>Regular Polygon</source>
        <translation>Правильный многоугольник</translation>
    </message>
    <message>
        <source>Triangle by Three Sides</source>
        <translation>Треугольник по трём сторонам</translation>
    </message>
    <message>
        <source>Triangle by Two Sides and an Angle</source>
        <translation>Треугольник по двум сторонам и углу</translation>
    </message>
    <message>
        <source>Triangle by a Side and Two Angles</source>
        <translation>Треугольник по стороне и двум углам</translation>
    </message>
    <message>
        <source>Circle by Centre and Point</source>
        <translation>Окружность по центру и точке</translation>
    </message>
    <message>
        <source>Click the centre, and a point that it goes through.</source>
        <translation>Щёлкните по центру и по точке окружности.</translation>
    </message>
    <message>
        <source>Circle by Radius</source>
        <translation>Окружность по радиусу</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Циркуль</translation>
    </message>
    <message>
        <source>Click a segment or two points for the radius, and then the centre.</source>
        <translation>Задайте радиус отрезком или двумя точками, затем щёлкните по центру.</translation>
    </message>
    <message>
        <source>Circle Through Three Points</source>
        <translation>Окружность через три точки</translation>
    </message>
    <message>
        <source>Incircle</source>
        <translation>Вписанная окружность</translation>
    </message>
    <message>
        <source>Semicircle</source>
        <translation>Полуокружность</translation>
    </message>
    <message>
        <source>Arc About a Centre</source>
        <translation>Дуга с центром в точке</translation>
    </message>
    <message>
        <source>Arc Through Three Points</source>
        <translation>Дуга через три точки</translation>
    </message>
    <message>
        <source>Click the start, a point on the way, and the end.</source>
        <translation>Щёлкните по началу, промежуточной точке и концу.</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Сектор</translation>
    </message>
    <message>
        <source>Ellipse by Foci</source>
        <translation>Эллипс по фокусам</translation>
    </message>
    <message>
        <source>Click both foci, and a point that it goes through.</source>
        <translation>Щёлкните по обоим фокусам и по точке эллипса.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Симметрия</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Параллельный перенос</translation>
    </message>
    <message>
        <source>Dilation</source>
        <translation>Гомотетия</translation>
    </message>
    <message>
        <source>Angle Mark</source>
        <translation>Дуга угла</translation>
    </message>
    <message>
        <source>Click inside a polygon near a corner, or two lines, or three points. Click a mark for another arc.</source>
        <translation>Щёлкните внутри многоугольника у вершины, по двум линиям или трём точкам. Щелчок по дуге добавляет ещё одну.</translation>
    </message>
    <message>
        <source>Equal Length Marks</source>
        <translation>Пометки равных отрезков</translation>
    </message>
    <message>
        <source>Parallel Marks</source>
        <translation>Пометки параллельности</translation>
    </message>
    <message>
        <source>Brace</source>
        <translation>Фигурная скобка</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>Click a polygon, a circle, a sector or a region.</source>
        <translation>Щёлкните по многоугольнику, кругу, сектору или области.</translation>
    </message>
    <message>
        <source>Shaded Region</source>
        <translation>Закрашенная область</translation>
    </message>
    <message>
        <source>Hatched Region</source>
        <translation>Заштрихованная область</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Оси координат</translation>
    </message>
    <message>
        <source>Number Line</source>
        <translation>Числовая прямая</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Промежуток</translation>
    </message>
    <message>
        <source>Click one end on a number line. Shift leaves that end out.</source>
        <translation>Щёлкните по одному концу на числовой прямой. С Shift он выколот.</translation>
    </message>
    <message>
        <source>Area Under or Between Graphs</source>
        <translation>Область под графиком или между графиками</translation>
    </message>
    <message>
        <source>Click a graph, or two, and then both sides of the area.</source>
        <translation>Щёлкните по одному или двум графикам, затем по обеим границам области.</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Ползунок</translation>
    </message>
    <message>
        <source>Click where it goes. With Shift it is for an angle.</source>
        <translation>Щёлкните там, где он будет. С Shift он задаёт угол.</translation>
    </message>
    <message>
        <source>Another point is called %1. This one shows that too, but statements still call it %2.</source>
        <translation>Имя %1 уже носит другая точка. Эта подписана так же, но в командах она по-прежнему %2.</translation>
    </message>
    <message>
        <source>This text is live. Change its statement in the Geometry pane.</source>
        <translation>Этот текст зависит от чертежа. Измените его определение на панели «Геометрия».</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>A class or an entity has no room for that many columns.</source>
        <translation>В классе или сущности нет места для стольких столбцов.</translation>
    </message>
    <message>
        <source>A table can have at most %L1 columns and %L2 cells.</source>
        <translation>Предел для таблицы: столбцов — %L1, ячеек — %L2.</translation>
    </message>
    <message>
        <source>Pasted as text, not as a diagram: %1</source>
        <translation>Вставлено как текст, а не как схема: %1</translation>
    </message>
</context>
<context>
    <name>Trials</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>%1 is locked.</source>
        <translation>Заблокировано: %1.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>then drag, to draw a line</source>
        <translation>и протяните — линия</translation>
    </message>
    <message>
        <source>then drag, to draw a box</source>
        <translation>и протяните — блок</translation>
    </message>
    <message>
        <source>to add a connected box</source>
        <translation>добавить связанный блок</translation>
    </message>
    <message>
        <source>to find any command</source>
        <translation>найти любую команду</translation>
    </message>
    <message>
        <source>Start drawing</source>
        <translation>Начните рисовать</translation>
    </message>
    <message>
        <source>Or drag in a shape, place a solid, or drop a file here.</source>
        <translation>Или перетащите сюда фигуру, тело либо файл.</translation>
    </message>
</context>
<context>
    <name>nearside::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>Рисунок</translation>
    </message>
</context>
<context>
    <name>nearside::ChoiceBox</name>
    <message>
        <source>Mixed</source>
        <translation>Разные</translation>
    </message>
</context>
<context>
    <name>nearside::ColorButton</name>
    <message>
        <source>Swatches</source>
        <translation>Образцы</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Разные</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>Без цвета</translation>
    </message>
    <message>
        <source>Colour code</source>
        <translation>Код цвета</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Другой…</translation>
    </message>
    <message>
        <source>Type a colour such as #2563eb or teal.</source>
        <translation>Введите цвет, например #2563eb или teal.</translation>
    </message>
</context>
<context>
    <name>nearside::ConstructionList</name>
    <message>
        <source>undefined</source>
        <translation>не определено</translation>
    </message>
</context>
<context>
    <name>nearside::ConstructionView</name>
    <message>
        <source>Constructions</source>
        <translation>Построения</translation>
    </message>
    <message>
        <source>What you construct is listed here. Use the tools, or type below. For example:</source>
        <translation>Здесь появится всё, что вы построите. Возьмите инструмент или введите команду внизу. Например:</translation>
    </message>
</context>
<context>
    <name>nearside::Editor</name>
    <message>
        <source>That would lie beyond the edge of the page, a billion units out.</source>
        <translation>Это оказалось бы за краем страницы, дальше миллиарда единиц.</translation>
    </message>
    <message>
        <source>The active layer is locked or hidden. Choose another in the Layers pane.</source>
        <translation>Текущий слой заблокирован или скрыт. Выберите другой на панели «Слои».</translation>
    </message>
    <message>
        <source>A diagram needs at least one page.</source>
        <translation>В схеме должна быть хотя бы одна страница.</translation>
    </message>
    <message>
        <source>A diagram can have at most %L1 pages.</source>
        <translation>Страниц в схеме может быть не больше %L1.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Загрузить заново</translation>
    </message>
    <message>
        <source>A table can have at most %L1 columns and %L2 cells, and a sequence %L3 participants.</source>
        <translation>Предел для таблицы: столбцов — %L1, ячеек — %L2. Для последовательности: участников — %L3.</translation>
    </message>
</context>
<context>
    <name>nearside::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Идёт экспорт</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Выделенное</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Эта страница</translation>
    </message>
    <message>
        <source>All %1 pages</source>
        <translation>Все страницы (%1)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>As the page</source>
        <translation>Как у страницы</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Прозрачный</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Цвет…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Что</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Формат</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>Ф&amp;он</translation>
    </message>
    <message>
        <source>%L1 × %L2</source>
        <translation>%L1 × %L2</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 мм</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 пикс.</translation>
    </message>
    <message>
        <source>A file for each page.
The first is %1.</source>
        <translation>По файлу на страницу.
Первая: %1.</translation>
    </message>
    <message>
        <source>The first page is %1.</source>
        <translation>Первая страница: %1.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Заменить %1?</translation>
    </message>
    <message>
        <source>Not exported: %1</source>
        <translation>Экспорт не удался: %1</translation>
    </message>
    <message>
        <source>Not exported: there is not enough memory</source>
        <translation>Экспорт не удался: не хватает памяти</translation>
    </message>
    <message>
        <source>That is the diagram&apos;s own file. Choose another name.</source>
        <translation>Это файл самой схемы. Выберите другое имя.</translation>
    </message>
    <message>
        <source>&amp;Include what doesn&apos;t show</source>
        <translation>&amp;Включить невидимое</translation>
    </message>
    <message>
        <source>Hidden layers, and in a picture that reopens, the other pages and covered text</source>
        <translation>Скрытые слои, а в изображении с диаграммой внутри — ещё и другие страницы и закрытый текст</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Не включено</translation>
    </message>
    <message>
        <source>Hidden layers are left out.</source>
        <translation>Скрытые слои не включаются.</translation>
    </message>
    <message>
        <source>The other pages are left out.</source>
        <translation>Другие страницы не включаются.</translation>
    </message>
    <message>
        <source>Text and parts of pictures that cannot be seen were left out.</source>
        <translation>Невидимый текст и закрытые части изображений не включены.</translation>
    </message>
    <message>
        <source>Other programs&apos; own data was left out.</source>
        <translation>Собственные данные других программ не включены.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Экспорт завершён.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>The first page: %1</source>
        <translation>Первая страница: %1</translation>
    </message>
</context>
<context>
    <name>nearside::ExportSizing</name>
    <message>
        <source> dpi</source>
        <translation> т/дюйм</translation>
    </message>
    <message>
        <source>As the page</source>
        <translation>Как у страницы</translation>
    </message>
    <message>
        <source>%1 landscape</source>
        <translation>%1, альбомная</translation>
    </message>
    <message>
        <source>%1 portrait</source>
        <translation>%1, книжная</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Бумага</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>Ра&amp;змещение</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Масштаб</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Разрешение</translation>
    </message>
</context>
<context>
    <name>nearside::FindBar</name>
    <message>
        <source>Find text</source>
        <translation>Найти текст</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Нет совпадений</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Only on hidden layers</source>
        <translation>Только на скрытых слоях</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Учитывать регистр</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Слова целиком</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Заменить все</translation>
    </message>
    <message>
        <source>Locked, and left alone. %1</source>
        <translation>Заблокировано и не изменено. %1</translation>
    </message>
    <message>
        <source>No more matches</source>
        <translation>Больше совпадений нет</translation>
    </message>
    <message>
        <source>Replaced: %L1</source>
        <translation>Заменено: %L1</translation>
    </message>
    <message>
        <source>Locked, and left: %L1</source>
        <translation>Пропущено заблокированных: %L1</translation>
    </message>
    <message>
        <source>Hidden, and left: %L1</source>
        <translation>Пропущено скрытых: %L1</translation>
    </message>
    <message>
        <source>A name, and left alone. %1</source>
        <translation>Это имя, оно не изменено. %1</translation>
    </message>
    <message>
        <source>Names, and left: %L1</source>
        <translation>Пропущено имён: %L1</translation>
    </message>
</context>
<context>
    <name>nearside::GeometryDock</name>
    <message>
        <source>&amp;Edit Definition</source>
        <translation>&amp;Изменить определение</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Геометрия</translation>
    </message>
    <message>
        <source>Go to the Geometry &amp;Input</source>
        <translation>Перейти к вводу построений</translation>
    </message>
</context>
<context>
    <name>nearside::GeometryPane</name>
    <message>
        <source>Input line</source>
        <translation>Строка ввода</translation>
    </message>
    <message>
        <source>Type a statement, and press Enter</source>
        <translation>Введите команду и нажмите Enter</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Определение</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Ввести %1</translation>
    </message>
    <message>
        <source>Coordinates: page, in cm</source>
        <translation>Координаты: лист, см</translation>
    </message>
    <message>
        <source>Coordinates: %1</source>
        <translation>Координаты: %1</translation>
    </message>
    <message>
        <source>That is locked.</source>
        <translation>Этот элемент заблокирован.</translation>
    </message>
</context>
<context>
    <name>nearside::GuideDragger</name>
    <message>
        <source>A page can have at most %L1 guides each way.</source>
        <translation>На странице может быть не больше %L1 направляющих в каждом направлении.</translation>
    </message>
    <message>
        <source>Move Guide</source>
        <translation>Переместить направляющую</translation>
    </message>
    <message>
        <source>Remove Guide</source>
        <translation>Удалить направляющую</translation>
    </message>
    <message>
        <source>Add Guide</source>
        <translation>Добавить направляющую</translation>
    </message>
</context>
<context>
    <name>nearside::Inspector</name>
    <message>
        <source>Unlock</source>
        <translation>Разблокировать</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>Sort of new element</source>
        <translation>Вид нового элемента</translation>
    </message>
    <message>
        <source>Page background</source>
        <translation>Фон страницы</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1 (заблокировано)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln elements</source>
        <translation>
            <numerusform>%Ln элемент</numerusform>
            <numerusform>%Ln элемента</numerusform>
            <numerusform>%Ln элементов</numerusform>
        </translation>
    </message>
    <message>
        <source>Page setup</source>
        <translation>Параметры страницы</translation>
    </message>
    <message>
        <source>Paper, scale, unit and grid</source>
        <translation>Бумага, масштаб, единицы и сетка</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Настроить…</translation>
    </message>
</context>
<context>
    <name>nearside::InspectorForm</name>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Start X</source>
        <translation>X начала</translation>
    </message>
    <message>
        <source>Start Y</source>
        <translation>Y начала</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>End X</source>
        <translation>X конца</translation>
    </message>
    <message>
        <source>End Y</source>
        <translation>Y конца</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>W</source>
        <comment>width</comment>
        <translation>Ш</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>H</source>
        <comment>height</comment>
        <translation>В</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Stroke colour</source>
        <translation>Цвет линии</translation>
    </message>
    <message>
        <source>Stroke width</source>
        <translation>Толщина линии</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Штрих</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Start arrowhead</source>
        <translation>Стрелка в начале</translation>
    </message>
    <message>
        <source>End arrowhead</source>
        <translation>Стрелка в конце</translation>
    </message>
    <message>
        <source>Arrowhead size</source>
        <translation>Размер стрелок</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Видимость</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Fill colour</source>
        <translation>Цвет заливки</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Радиус углов</translation>
    </message>
    <message>
        <source>Sans-serif</source>
        <translation>Без засечек</translation>
    </message>
    <message>
        <source>Serif</source>
        <translation>С засечками</translation>
    </message>
    <message>
        <source>Monospace</source>
        <translation>Моноширинный</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Шрифт</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Размер шрифта</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Цвет текста</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Полужирный</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Курсив</translation>
    </message>
    <message>
        <source>Text alignment</source>
        <translation>Выравнивание текста</translation>
    </message>
    <message>
        <source>Place of the text</source>
        <translation>Положение текста</translation>
    </message>
    <message>
        <source>Wrap text</source>
        <translation>Переносить текст</translation>
    </message>
    <message>
        <source>Vertical alignment</source>
        <translation>Выравнивание по вертикали</translation>
    </message>
    <message>
        <source>Move End</source>
        <translation>Переместить конец</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменить размер</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>Сменить фигуру</translation>
    </message>
    <message>
        <source>Own</source>
        <comment>an outline that is not in the catalogue</comment>
        <translation>Своя</translation>
    </message>
    <message>
        <source>Own pattern…</source>
        <translation>Свой узор…</translation>
    </message>
    <message>
        <source>Dashes and gaps in turn, in stroke widths</source>
        <translation>Штрихи и промежутки по очереди, в толщинах линии</translation>
    </message>
    <message>
        <source>Dash pattern</source>
        <translation>Узор штрихов</translation>
    </message>
    <message>
        <source>Type up to %1 numbers from 0 to %2, such as 8 2 1 2</source>
        <translation>Введите до %1 чисел от 0 до %2, например 8 2 1 2</translation>
    </message>
    <message>
        <source>Line ends</source>
        <translation>Концы линий</translation>
    </message>
    <message>
        <source>Line corners</source>
        <translation>Углы линий</translation>
    </message>
    <message>
        <source>Dashes, ends and corners</source>
        <translation>Штрихи, концы и углы</translation>
    </message>
    <message>
        <source>Line jumps</source>
        <translation>Перескоки линий</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Отношение</translation>
    </message>
    <message>
        <source>Other</source>
        <comment>relation</comment>
        <translation>Другое</translation>
    </message>
    <message>
        <source>Wrap in…</source>
        <translation>Заключить в…</translation>
    </message>
    <message>
        <source>Kind of frame</source>
        <translation>Вид фрагмента</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Сообщение</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Фрагмент</translation>
    </message>
    <message>
        <source>Alignment in cells</source>
        <translation>Выравнивание в ячейках</translation>
    </message>
    <message>
        <source>A range must end above its start.</source>
        <translation>Конец диапазона должен быть больше начала.</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Знаков после запятой</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Отметки</translation>
    </message>
    <message>
        <source>Marks: %1</source>
        <translation>Отметок: %1</translation>
    </message>
    <message>
        <source>%1 axis</source>
        <translation>Ось %1</translation>
    </message>
    <message>
        <source>Least %1</source>
        <translation>Наименьший %1</translation>
    </message>
    <message>
        <source>Greatest %1</source>
        <translation>Наибольший %1</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Единичный отрезок по %1</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> см</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Grid of the axes</source>
        <translation>Координатная сетка</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Штриховка</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Ползунок</translation>
    </message>
    <message>
        <source>Slider from</source>
        <translation>Начало ползунка</translation>
    </message>
    <message>
        <source>Slider to</source>
        <translation>Конец ползунка</translation>
    </message>
    <message>
        <source>Slider step</source>
        <translation>Шаг ползунка</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Point x</source>
        <translation>Абсцисса точки</translation>
    </message>
    <message>
        <source>Point y</source>
        <translation>Ордината точки</translation>
    </message>
</context>
<context>
    <name>nearside::LayersPane</name>
    <message>
        <source>Base</source>
        <translation>Основной</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Layer name</source>
        <translation>Имя слоя</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Переименовать слой</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Новый слой</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Поднять слой</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Опустить слой</translation>
    </message>
    <message>
        <source>Move Selection to This Layer</source>
        <translation>Перенести выделенное на этот слой</translation>
    </message>
    <message>
        <source>Remove Layer, Keep Its Contents</source>
        <translation>Удалить слой, оставив содержимое</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>Удалить слой</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>Скрыть слой</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>Показать слой</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>Разблокировать слой</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>Заблокировать слой</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Показан</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыт</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заблокирован</translation>
    </message>
    <message>
        <source>Not locked</source>
        <translation>Не заблокирован</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Переместить слой</translation>
    </message>
</context>
<context>
    <name>nearside::MainWindow</name>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
</context>
<context>
    <name>nearside::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Уведомления</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
</context>
<context>
    <name>nearside::NumberField</name>
    <message>
        <source>Mixed</source>
        <translation>Разные</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Введите число от %1 до %2.</translation>
    </message>
</context>
<context>
    <name>nearside::PageSetupDialog</name>
    <message>
        <source>Pri&amp;nt the grid</source>
        <translation>Пе&amp;чатать сетку</translation>
    </message>
    <message>
        <source>Page Setup</source>
        <translation>Параметры страницы</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>%1 landscape</source>
        <translation>%1, альбомная</translation>
    </message>
    <message>
        <source>%1 portrait</source>
        <translation>%1, книжная</translation>
    </message>
    <message>
        <source>None: an endless canvas</source>
        <translation>Нет: бесконечный холст</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>Другой размер</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Бумага</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Размер</translation>
    </message>
    <message>
        <source>Paper width</source>
        <translation>Ширина бумаги</translation>
    </message>
    <message>
        <source>W</source>
        <comment>width</comment>
        <translation>Ш</translation>
    </message>
    <message>
        <source>Paper height</source>
        <translation>Высота бумаги</translation>
    </message>
    <message>
        <source>H</source>
        <comment>height</comment>
        <translation>В</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Масштаб</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Пиксели</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Миллиметры</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Сантиметры</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Метры</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Дюймы</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Пункты</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Единицы</translation>
    </message>
    <message>
        <source>&amp;Margins</source>
        <translation>&amp;Поля</translation>
    </message>
    <message>
        <source>Left margin</source>
        <translation>Левое поле</translation>
    </message>
    <message>
        <source>Right margin</source>
        <translation>Правое поле</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>Верхнее поле</translation>
    </message>
    <message>
        <source>Bottom margin</source>
        <translation>Нижнее поле</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>В клетку</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>В точку</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Изометрическая</translation>
    </message>
    <message>
        <source>Millimetre</source>
        <translation>Миллиметровка</translation>
    </message>
    <message>
        <source>Grid spacing</source>
        <translation>Шаг сетки</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Сетка</translation>
    </message>
    <message>
        <source>Type a scale such as 1:50, 50 or 2:1.</source>
        <translation>Введите масштаб, например 1:50, 50 или 2:1.</translation>
    </message>
    <message>
        <source>The margins leave no room on the paper.</source>
        <translation>Поля не оставляют места на бумаге.</translation>
    </message>
    <message>
        <source>The drawing overflows this paper.</source>
        <translation>Рисунок не помещается на этой бумаге.</translation>
    </message>
    <message>
        <source>What is drawn keeps its size on paper, so its lengths will read differently.</source>
        <translation>Нарисованное сохранит размер на бумаге, поэтому его длины будут читаться иначе.</translation>
    </message>
    <message>
        <source>&amp;Black and white</source>
        <translation>Чёрно-&amp;белый</translation>
    </message>
    <message>
        <source>Black lines, and hatching in place of colour</source>
        <translation>Чёрные линии и штриховка вместо цвета</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
</context>
<context>
    <name>nearside::PageTabs</name>
    <message>
        <source>Page name</source>
        <translation>Имя страницы</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>Новая страница</translation>
    </message>
    <message>
        <source>Rename Page</source>
        <translation>Переименовать страницу</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Страница %1</translation>
    </message>
    <message>
        <source>New Page</source>
        <translation>Новая страница</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Duplicate Page</source>
        <translation>Дублировать страницу</translation>
    </message>
    <message>
        <source>Delete Page</source>
        <translation>Удалить страницу</translation>
    </message>
    <message>
        <source>Move Page</source>
        <translation>Переместить страницу</translation>
    </message>
    <message>
        <source>&amp;New Page</source>
        <translation>&amp;Новая страница</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Переименовать</translation>
    </message>
    <message>
        <source>Move L&amp;eft</source>
        <translation>Сдвинуть в&amp;лево</translation>
    </message>
    <message>
        <source>Move R&amp;ight</source>
        <translation>Сдвинуть вп&amp;раво</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>Все страницы</translation>
    </message>
</context>
<context>
    <name>nearside::PlaceButton</name>
    <message>
        <source>Place</source>
        <translation>На лист</translation>
    </message>
    <message>
        <source>Place the solid on the canvas</source>
        <translation>Поместить тело на лист</translation>
    </message>
    <message>
        <source>Click to place the solid on the canvas, or drag it there</source>
        <translation>Щёлкните, чтобы поместить тело на лист, или перетащите его туда</translation>
    </message>
</context>
<context>
    <name>nearside::PointsModel</name>
    <message>
        <source>new</source>
        <translation>новая</translation>
    </message>
    <message>
        <source>This point is no corner of the solid</source>
        <translation>Эта точка не является вершиной тела</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>“%1” is not a number within ±1e9.</source>
        <translation>«%1» — не число в пределах ±1e9.</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways; write %2 for thousands, or %3 for decimals.</source>
        <translation>«%1» можно прочитать двояко: напишите %2, если это тысячи, или %3, если это дробь.</translation>
    </message>
</context>
<context>
    <name>nearside::PointsPage</name>
    <message>
        <source>Points left out: %1 repeated, %2 inner.</source>
        <translation>Пропущено точек: повторных — %1, внутренних — %2.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Replace the points with those on the clipboard, one to a row</source>
        <translation>Заменить точки теми, что в буфере обмена, по одной в строке</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Replace the points with those of a text, JSON, OBJ, OFF or STL file</source>
        <translation>Заменить точки теми, что в текстовом файле, JSON, OBJ, OFF или STL</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Tolerance: what counts as equal, as a fraction of the solid&apos;s size</source>
        <translation>Допуск: что считать равным, в долях размера тела</translation>
    </message>
    <message>
        <source>Open Points or a Mesh</source>
        <translation>Открыть точки или сетку</translation>
    </message>
    <message>
        <source>Solids (*.txt *.csv *.tsv *.xyz *.json *.obj *.off *.stl);;All files (*)</source>
        <translation>Тела (*.txt *.csv *.tsv *.xyz *.json *.obj *.off *.stl);;Все файлы (*)</translation>
    </message>
    <message>
        <source>One such place is (%1, %2, %3).</source>
        <translation>Одно из таких мест: (%1; %2; %3).</translation>
    </message>
    <message>
        <source>Only a convex solid can be drawn.</source>
        <translation>Нарисовать можно только выпуклое тело.</translation>
    </message>
    <message>
        <source>Show Its Convex Hull</source>
        <translation>Показать выпуклую оболочку</translation>
    </message>
    <message>
        <source>The smallest convex solid that holds the mesh</source>
        <translation>Наименьшее выпуклое тело, содержащее сетку</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>nearside::Ruler</name>
    <message>
        <source>Top ruler</source>
        <translation>Верхняя линейка</translation>
    </message>
    <message>
        <source>Left ruler</source>
        <translation>Левая линейка</translation>
    </message>
    <message>
        <source>Drag out a guide. Drag it back to remove it.</source>
        <translation>Вытяните направляющую. Чтобы удалить её, верните её на линейку.</translation>
    </message>
</context>
<context>
    <name>nearside::SectionPage</name>
    <message>
        <source>Remove all</source>
        <translation>Убрать все</translation>
    </message>
    <message>
        <source>A vertex: A</source>
        <translation>Вершина: A</translation>
    </message>
    <message>
        <source>A midpoint: BB1</source>
        <translation>Середина: BB1</translation>
    </message>
    <message>
        <source>Coordinates: 5, -5, 0</source>
        <translation>Координаты: 5, -5, 0</translation>
    </message>
    <message>
        <source>A vertex, two vertices for the point midway, or three coordinates</source>
        <translation>Вершина, две вершины для середины отрезка или три координаты</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Точка %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Рассечь</translation>
    </message>
    <message>
        <source>A section needs three points.</source>
        <translation>Для сечения нужны три точки.</translation>
    </message>
    <message>
        <source>“%1” is not a vertex, two vertices or three coordinates.</source>
        <translation>«%1» — не вершина, не две вершины и не три координаты.</translation>
    </message>
    <message>
        <source>The three points lie on one line.</source>
        <translation>Эти три точки лежат на одной прямой.</translation>
    </message>
    <message>
        <source>That plane does not cut the solid.</source>
        <translation>Эта плоскость не пересекает тело.</translation>
    </message>
    <message>
        <source>%1 sides, area %2</source>
        <translation>Сторон: %1, площадь %2</translation>
    </message>
</context>
<context>
    <name>nearside::Session</name>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Your edits would not survive a crash, so save often. %1</source>
        <translation>При сбое правки пропадут, поэтому сохраняйте чаще. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Some things were approximated or repaired.</source>
        <translation>Кое-что передано приблизительно или исправлено.</translation>
    </message>
    <message>
        <source>unsaved work</source>
        <translation>несохранённая работа</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открывается %1…</translation>
    </message>
    <message>
        <source>The file has changed on disk, and no longer opens. %1</source>
        <translation>Файл изменился на диске и больше не открывается. %1</translation>
    </message>
    <message>
        <source>Some unsaved work was found damaged, and set aside. %1</source>
        <translation>Часть несохранённой работы повреждена и отложена отдельно. %1</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>Несохранённая работа восстановлена.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Не сохранено. %1</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохраняется %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>The file has been moved or deleted. Save the diagram to keep it.</source>
        <translation>Файл перемещён или удалён. Сохраните схему, чтобы не потерять её.</translation>
    </message>
    <message>
        <source>Reloading %1…</source>
        <translation>Заново загружается %1…</translation>
    </message>
    <message>
        <source>The file has changed on disk, and you have unsaved edits.</source>
        <translation>Файл изменился на диске, а у вас есть несохранённые правки.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Оставить мои</translation>
    </message>
    <message>
        <source>Save Mine As…</source>
        <translation>Сохранить мои как…</translation>
    </message>
    <message>
        <source>Discard Mine and Reload</source>
        <translation>Отбросить мои и загрузить</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation>Файл изменился на диске.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Загрузить заново</translation>
    </message>
    <message>
        <source>The file has changed on disk, and is no longer a Nearside diagram.</source>
        <translation>Файл изменился на диске и больше не является диаграммой Nearside.</translation>
    </message>
    <message>
        <source>Some unsaved edits were not kept, and could not be recovered.</source>
        <translation>Часть несохранённых правок не была записана, и восстановить её не удалось.</translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on disk. Undo brings back the version before</source>
        <translation>Файл %1 изменился на диске и загружен заново. Отмена вернёт прежнюю версию</translation>
    </message>
    <message>
        <source>Part of your unsaved work has been recovered. Some edits may be missing.</source>
        <translation>Несохранённая работа восстановлена частично. Некоторых правок может не хватать.</translation>
    </message>
    <message>
        <source>The file is a bare line or list, which cannot hold this drawing. Save it under a new name.</source>
        <translation>В файле отдельная линия или список, и этот чертёж в него не помещается. Сохраните его под новым именем.</translation>
    </message>
    <message>
        <source>The file has been emptied. Save the diagram to keep it.</source>
        <translation>Файл стал пустым. Сохраните диаграмму, чтобы не потерять её.</translation>
    </message>
</context>
<context>
    <name>nearside::ShapePalette</name>
    <message>
        <source>Search shapes</source>
        <translation>Поиск фигур</translation>
    </message>
    <message>
        <source>No shape matches.</source>
        <translation>Таких фигур нет.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Tables and UML</source>
        <translation>Таблицы и UML</translation>
    </message>
</context>
<context>
    <name>nearside::SheetPreview</name>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Drawing the preview…</source>
        <translation>Готовится предпросмотр…</translation>
    </message>
</context>
<context>
    <name>nearside::SolidDock</name>
    <message>
        <source>Solid</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Go to t&amp;he Solid</source>
        <translation>Пере&amp;йти к телу</translation>
    </message>
    <message>
        <source>&amp;Fold the Solid Pane</source>
        <translation>&amp;Свернуть панель тела</translation>
    </message>
    <message>
        <source>F&amp;loat the Solid Pane</source>
        <translation>&amp;Открепить панель тела</translation>
    </message>
    <message>
        <source>Fill the &amp;Window with the Solid</source>
        <translation>Тело во всё о&amp;кно</translation>
    </message>
    <message>
        <source>Close the Solid Pane</source>
        <translation>Закрыть панель тела</translation>
    </message>
    <message>
        <source>Back to the Drawing</source>
        <translation>Назад к чертежу</translation>
    </message>
    <message>
        <source>Esc, or a double-click on the solid</source>
        <translation>Esc или двойной щелчок по телу</translation>
    </message>
    <message>
        <source>Unfold the Solid Pane</source>
        <translation>Развернуть панель тела</translation>
    </message>
    <message>
        <source>Dock the Solid Pane</source>
        <translation>Закрепить панель тела</translation>
    </message>
</context>
<context>
    <name>nearside::SolidPane</name>
    <message>
        <source>Choose a solid</source>
        <translation>Выберите тело</translation>
    </message>
    <message>
        <source>From points…</source>
        <translation>По точкам…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Return to the first angle and zoom</source>
        <translation>Вернуть исходный ракурс и масштаб</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Размеры</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Сечение</translation>
    </message>
    <message>
        <source>1 face visible</source>
        <translation>Видна 1 грань</translation>
    </message>
    <message>
        <source>%1 faces visible</source>
        <translation>Видно граней: %1</translation>
    </message>
</context>
<context>
    <name>nearside::SolidView</name>
    <message>
        <source>Solid</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Drag to turn the solid; Shift keeps it upright. Arrow keys turn it too, and the wheel zooms. Double-click to fill the window, or to come back.</source>
        <translation>Поворачивайте тело мышью или стрелками; с Shift оно остаётся вертикальным. Колесо меняет масштаб. Двойной щелчок разворачивает его во всё окно и обратно.</translation>
    </message>
    <message>
        <source>Drag to turn. Shift keeps it upright.</source>
        <translation>Вращайте мышью. С Shift — без наклона.</translation>
    </message>
</context>
<context>
    <name>nearside::StatementBox</name>
    <message>
        <source>Redefine</source>
        <translation>Переопределение</translation>
    </message>
    <message>
        <source>Construct</source>
        <translation>Построение</translation>
    </message>
    <message>
        <source>%1 does not exist at the moment.</source>
        <translation>%1 сейчас не существует.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (defined anew)</source>
        <translation>%1 (новое определение)</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>и ещё %L1</translation>
    </message>
</context>
<context>
    <name>nearside::StatementField</name>
    <message>
        <source>Completions</source>
        <translation>Варианты</translation>
    </message>
</context>
<context>
    <name>nearside::TextLink</name>
    <message>
        <source>This is too much to draw as you type. Save it as a file, and open that.</source>
        <translation>Это слишком много, чтобы рисовать по ходу набора. Сохраните текст в файл и откройте его.</translation>
    </message>
    <message>
        <source>This is DOT. Paste it on the drawing, and it shows here as Mermaid.</source>
        <translation>Это DOT. Вставьте его в рисунок, и здесь он появится как Mermaid.</translation>
    </message>
    <message>
        <source>The drawing cannot take this change.</source>
        <translation>Это изменение нельзя внести в рисунок.</translation>
    </message>
    <message>
        <source>Type Text</source>
        <translation>Набор текста</translation>
    </message>
</context>
<context>
    <name>nearside::TextPane</name>
    <message>
        <source>Lay Out</source>
        <translation>Разложить</translation>
    </message>
    <message>
        <source>The diagram as Mermaid text</source>
        <translation>Диаграмма в виде текста Mermaid</translation>
    </message>
    <message>
        <source>Arrange the whole page afresh, in the direction that the text gives</source>
        <translation>Разложить всю страницу заново в направлении, которое задано в тексте</translation>
    </message>
    <message>
        <source>This page is too large to show as text. Export it as Mermaid instead.</source>
        <translation>Страница слишком велика, чтобы показать её текстом. Экспортируйте её в Mermaid.</translation>
    </message>
    <message>
        <source>Type Mermaid here, and it is drawn as you type. For example:</source>
        <translation>Пишите здесь на Mermaid, и рисунок появится по ходу набора. Например:</translation>
    </message>
    <message>
        <source>Mermaid Text</source>
        <translation>Текст Mermaid</translation>
    </message>
    <message>
        <source>Go to the &amp;Mermaid Text</source>
        <translation>Перейти к тексту &amp;Mermaid</translation>
    </message>
</context>
<context>
    <name>nearside::Toggle</name>
    <message>
        <source>Mixed</source>
        <translation>Разные</translation>
    </message>
</context>
<context>
    <name>nearside::Toolbox</name>
    <message>
        <source>Nudge</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>Добавить фигуру</translation>
    </message>
    <message>
        <source>Enter ends the text; Shift+Enter starts a new line. Ctrl+B is bold, and Ctrl+I italic.</source>
        <translation>Enter завершает текст, Shift+Enter начинает новую строку. Ctrl+B — полужирный, Ctrl+I — курсив.</translation>
    </message>
    <message>
        <source>Drag the lower round handle to turn the solid; Shift keeps it upright. Double-click a name to change it.</source>
        <translation>Поворачивайте тело за нижний круглый маркер; с Shift оно остаётся вертикальным. Двойной щелчок по имени меняет его.</translation>
    </message>
    <message>
        <source>“%1” is no amount that fits here. Correct it, or press Esc.</source>
        <translation>«%1» здесь не подходит. Исправьте или нажмите Esc.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить: %1</translation>
    </message>
    <message>
        <source>%1 $x^2$ is a formula.</source>
        <translation>%1 $x^2$ — формула.</translation>
    </message>
</context>
<context>
    <name>nearside::ViewPage</name>
    <message>
        <source>Hidden edges</source>
        <translation>Невидимые рёбра</translation>
    </message>
    <message>
        <source>Vertex names</source>
        <translation>Имена вершин</translation>
    </message>
    <message>
        <source>Line drawing</source>
        <translation>Чертёж</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>С тенями</translation>
    </message>
    <message>
        <source>Coloured faces</source>
        <translation>Цветные грани</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Перспектива</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Ортогональная</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Изометрия</translation>
    </message>
    <message>
        <source>Oblique (cabinet)</source>
        <translation>Кабинетная</translation>
    </message>
    <message>
        <source>Dash the edges behind the solid, or leave them out</source>
        <translation>Показывать невидимые рёбра штрихами или не рисовать их</translation>
    </message>
    <message>
        <source>Normals and culling</source>
        <translation>Нормали и отсечение</translation>
    </message>
    <message>
        <source>A face is drawn when its outward normal points to the viewer&apos;s side of it</source>
        <translation>Грань видна, если её внешняя нормаль направлена в сторону зрителя</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Проекция</translation>
    </message>
    <message>
        <source>Turn about %1</source>
        <translation>Поворот вокруг %1</translation>
    </message>
    <message>
        <source>The solid is turned about X, then Y, then Z</source>
        <translation>Тело поворачивается вокруг X, затем Y, затем Z</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
</context>
<context>
    <name>nearside::Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>не хватает памяти</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
</TS>
