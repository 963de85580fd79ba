#include "core/edit/relations.h"
#include "tests/mermaid/graphs.h"

using namespace nearside;
using namespace nearside::testing;

class DiagramKindsTest : public QObject {
    Q_OBJECT

private slots:
    void aClassIsATableOfItsMembers()
    {
        const Parsed read("classDiagram\nclass Box~T~ {\n<<interface>>\n+get(i) List~List~T~~\n-size int$\n"
                          "~draw()* void\n}\nBox : __name__\nclass `Two words`[\"Shown\"]\n<<enum>> Kind");
        QCOMPARE(read["Box"].text(), "«interface»\nBox<T>\n-size int\n__name__\n+get(i): List<List<T>>\n~draw(): void");
        const TableBody& box = *read["Box"].as<TableBody>();
        QCOMPARE(box.preset, TablePreset::Class);
        QVERIFY(!box.rows[2]->ruled && box.rows[3]->ruled);
        QVERIFY(box.cell({1, 0}).label.runs[0].format.underline);
        QCOMPARE(box.cell({4, 0}).label.runs[0].format.italic, true);
        QCOMPARE(read["Two words"].text(), "Shown");
        QCOMPARE(read["Kind"].text(), "«enum»\nKind");
        QCOMPARE(lossInWriting(read.graph), "");
    }

    void relationsAreTheEditorsOwnWithParentsAbove()
    {
        const Parsed read("classDiagram\nA <|-- B\nC ..|> A\nA \"1\" *-- \"many\" D : has\nE --o A\nA ..> F\nA--G");
        QCOMPARE(read.edges(), "B>A C>A A>D:has\n1\nmany A>E A>F A>G");
        using enum Relation;
        for (std::size_t index = 0; const auto& [relation, upwards] : {std::pair(Inheritance, true),
                                                                       {Realisation, true},
                                                                       {Composition, false},
                                                                       {Aggregation, true},
                                                                       {Dependency, false},
                                                                       {Association, false}}) {
            QCOMPARE(relationOf(*read.edge(index).style), relation);
            QCOMPARE(read.graph.edges[index++].hints.upwards, upwards);
        }
        QCOMPARE(read.edge(2).label(1).spot, LabelSpot::Start);
        QCOMPARE(read.edge(2).label(2).spot, LabelSpot::End);
        QCOMPARE(lossInWriting(read.graph), "");
    }

    void anAttributesCommentMayBeOnTheNextLine()
    {
        QCOMPARE(Parsed("erDiagram\nA {\nint id PK\n\"why\"\nint n\n}").written(),
                 Parsed("erDiagram\nA { int id PK \"why\" int n }").written());
    }

    void theDescriptionOfAChoiceIsNoted()
    {
        VERIFY_CONTAINS(Parsed("stateDiagram\nstate x <<choice>>\nx : why").noted(), "choices, left out");
    }

    void namespacesNotesAndInterfaces()
    {
        const Parsed read("classDiagram\ndirection LR\nnamespace a.b {\nclass X\nnamespace c[\"C\"] { class Y }\n}\n"
                          "note for X \"one\\ntwo\"\nnote \"free\"\nPort ()-- X\nstyle Y fill:#fee");
        QCOMPARE(read.nodes(), "a a/a.b a.b/X a.b/a.b.c a.b.c/Y X:note :note Port");
        QCOMPARE(read["X:note"].text(), "one\ntwo");
        QCOMPARE(read.edge(0).extras->textRole, TextRole::Note);
        QCOMPARE(read.shape("Port").shape, "text");
        QCOMPARE(read["Y"].style->fill, Color::rgb(0xffeeee));
        QCOMPARE(lossInWriting(read.graph), "");
    }

    void anEntityIsATableOfItsAttributes()
    {
        const Parsed read("erDiagram\nLINE-ITEM[\"Line\"] {\nvarchar(9) id pk,FK\nList~int~ tags \"PK\"\n}\n"
                          "LINE-ITEM }o..|| \"An order\" : \"is in\"\nA one or more optionally to zero or one B : x\n"
                          "subgraph g [Group]\nB\nend");
        const TableBody& table = *read["LINE-ITEM"].as<TableBody>();
        QCOMPARE(table.preset, TablePreset::Entity);
        QCOMPARE(read["LINE-ITEM"].text(), "Line\nid\nvarchar(9)\nPK, FK\ntags\nList<int>\nPK");
        QVERIFY(table.cell({2, keysColumn}).label.empty());
        QCOMPARE(read.nodes(), "LINE-ITEM An order A g/B g");
        QCOMPARE(read.edges(), "LINE-ITEM>An order:is in A>B:x");
        QCOMPARE(read.edge(0).style->startArrow, Arrowhead::ZeroOrMany);
        QCOMPARE(read.edge(0).style->dash, Dash::Dashed);
        QCOMPARE(read.edge(1).style->startArrow, Arrowhead::OneOrMany);
        QCOMPARE(read.edge(1).style->endArrow, Arrowhead::ZeroOrOne);
        QCOMPARE(lossInWriting(read.graph), "");
    }

    void eachScopeHasOneStartAndOneEnd()
    {
        const Parsed read("stateDiagram-v2\n[*] --> A\n[*] --> B\nstate \"Busy\" as A {\n[*] --> x\nx --> [*]\n--\n"
                          "[*] --> y : go: now\n}\nA --> [*]");
        QCOMPARE(read.nodes(), "root_start A B A:region1/A_start A:region1/x A:region1/A_end A/A:region1 A/A:region2 "
                               "A:region2/A:region2_start A:region2/y root_end");
        QCOMPARE(read["A"].text(), "Busy");
        QCOMPARE(read.edge(4).text(), "go: now");
        QCOMPARE(read.shape("root_end").shape, "bullseye");
        QCOMPARE(read["x"].extras->textRole, TextRole::State);
        QCOMPARE(lossInWriting(read.graph), "");
    }

    void statesHaveDescriptionsMarksAndNotes()
    {
        const Parsed read("stateDiagram\ndirection LR\nstate f <<fork>>\nstate c <<choice>>\na:::hot --> f\nf --> c\n"
                          "a : one\na : two\nnote right of a\n  first\n  second\nend note\nnote left of c : why\n"
                          "classDef hot fill:#f00");
        QCOMPARE(read["a"].text(), "one\ntwo");
        QCOMPARE(read["a"].style->fill, Color::rgb(0xff0000));
        QVERIFY(read.shape("f").frame.height > read.shape("f").frame.width);
        QCOMPARE(read.shape("c").shape, "diamond");
        QCOMPARE(read["c"].text(), "");
        QCOMPARE(read["a:note"].text(), "first\nsecond");
        QCOMPARE(lossInWriting(read.graph), "");
    }

    void indentationMakesAMindMap()
    {
        const Parsed read("mindmap\n  root((Plan))\n      One\n         deep[Deep **down**]\n      ::icon(fa fa-x)\n"
                          "    b))Two((\n       )Sky(\n    One\n");
        QCOMPARE(read.edges(), "root>One One>deep root>b b>Sky root>One_2");
        QCOMPARE(Parsed("mindmap\n  a\n\tb\n\t  c\n    d\n").edges(), "a>b b>c a>d");
        QCOMPARE(read["deep"].text(), "Deep down");
        QCOMPARE(read.shape("Sky").shape, "cloud");
        QCOMPARE(read["One"].extras->textRole, TextRole::Topic);
        QCOMPARE(read.edge(0).as<LineBody>()->routing->route, Route::Curved);
        QCOMPARE(read.edge(0).style->endArrow, Arrowhead::None);
        QCOMPARE(read.edge(0).style->stroke, read.edge(1).style->stroke);
        QVERIFY(read.edge(0).style->stroke != read.edge(2).style->stroke);
        QCOMPARE(lossInWriting(read.graph), "");
    }

    void errorsSayWhereAndWhat_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("open class") << "classDiagram\nclass A {\n+x" << "line 2, column 9: a closing \"}\"";
        QTest::newRow("relation") << "classDiagram\nA -> B" << "line 2, column 3: a relation such as";
        QTest::newRow("cardinality") << "erDiagram\nA ||--x B : y" << "line 2, column 7: a cardinality";
        QTest::newRow("attribute") << "erDiagram\nA {\nint\n}" << "line 3, column 4: an attribute's name";
        QTest::newRow("transition") << "stateDiagram\na -> b" << "line 2, column 3: \"-->\" is expected";
        QTest::newRow("open note") << "stateDiagram\nnote left of a\nx" << "\"end note\"";
        QTest::newRow("two roots") << "mindmap\n a\n b" << "line 3, column 2: more indentation";
        QTest::newRow("deep states") << "stateDiagram\n" + QString("state a {\n").repeated(300) << "256 deep";
        QTest::newRow("deep namespaces") << "classDiagram\n" + QString("namespace a {\n").repeated(300) << "256 deep";
    }

    void errorsSayWhereAndWhat()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        VERIFY_CONTAINS(errorInMermaid(text.toStdString()), error.toStdString());
    }
};

NEARSIDE_TEST(DiagramKindsTest)

#include "diagram_kinds_test.moc"
