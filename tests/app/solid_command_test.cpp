#include "tests/app/program.h"
#include "tests/solid/cases.h"

using namespace nearside::testing;

class SolidCommandTest : public QObject {
    Q_OBJECT

    Workspace here_;

    [[nodiscard]] Outcome solid(const QString& arguments) const
    {
        return here_.nearside(("solid " + arguments).split(' '));
    }

    [[nodiscard]] QJsonObject described(const QString& arguments) const
    {
        return QJsonDocument::fromJson(solid(arguments + " --json").out.c_str()).object();
    }

private slots:
    void initTestCase()
    {
        here_.write("named.txt", "K(0; 0; 0)\nL(4; 0; 0)\nM(0; 3; 0)\nN(0; 0; 2,5)\nP(0; 0; 0)\nQ(0,5; 0,5; 0,5)\n");
        here_.write("rounded.csv", "x,y,z\n0,0,0\n1,0,0\n0.5,0.866,0\n0.5,0.289,0.816\n");
        here_.write("few.txt", "0 0 0\n1 0 0\n0 1 0\n");
        here_.write("flat.json", "[[0,0,0],[1,0,0],[0,1,0],[1,1,0]]");
        here_.write("slip.txt", "0 0 0\n1 O 0\n");
        here_.write("open.obj", "v 0 0 0\nv 4 0 0\nv 0 4 0\nv 0 0 4\nf 1 3 2\nf 1 2 4\nf 1 4 3\n");
        here_.write("dented.obj", "v 0 0 0\nv 4 0 0\nv 0 4 0\nv 0 0 4\nv 1 1 1\n"
                                  "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 5\nf 3 4 5\nf 4 2 5\n");
    }

    void theUnturnedCubeShowsItsBlueFace()
    {
        const Outcome outcome = solid("cube --json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.out, doubleQuoted("{'kind':'cube','vertices':8,'edges':12,'faces':6,'volume':1000,'area':600,"
                                           "'hiddenEdges':8,'visibleFaces':[{'color':'#0000ff',"
                                           "'points':[[260,440],[440,440],[440,260],[260,260]]}]}\n"));
    }

    void turnedViewsMatchTheCases()
    {
        const QMap<QString, QString> sides{{"#ff0000", "-x"}, {"#00ff00", "+x"}, {"#0000ff", "-z"},
                                           {"#ff00ff", "+z"}, {"#00ffff", "+y"}, {"#ffff00", "-y"}};
        const QList<QJsonObject> cases = casesIn("cube.jsonl");
        for (qsizetype i = 4; i < cases.size(); i += 9) {
            const QJsonObject& row = cases[i];
            const auto isCorner = [&](const QJsonValue& point) {
                return std::ranges::any_of(row["corners"].toArray(), [&](const QJsonValue& corner) {
                    return qHypot(corner[0].toDouble() - point[0].toDouble(),
                                  corner[1].toDouble() - point[1].toDouble()) < 1e-5;
                });
            };
            // X comes first, whatever the order of the options.
            const QJsonObject view = described(QString("cube --rotate-y %1 --rotate-x %2")
                                                   .arg(row["rotateY"].toDouble(), 0, 'g', 17)
                                                   .arg(row["rotateX"].toDouble(), 0, 'g', 17));
            QCOMPARE(view["visibleFaces"].toArray().size(), row["visible"].toArray().size());
            for (const QJsonValue face : view["visibleFaces"].toArray()) {
                QVERIFY(row["visible"].toArray().contains(sides[face["color"].toString()]));
                QVERIFY(std::ranges::all_of(face["points"].toArray(), isCorner));
            }
        }
    }

    void theCubeHasAHexagonalSection()
    {
        const QJsonValue section = described("cube --section -5,0,5 5,-5,0 0,5,-5 --rotate-x -30")["section"];
        COMPARE_NEAR(section["area"].toDouble(), 129.904, 5e-4);
        QCOMPARE(section["points"].toArray().size(), 6);
        QVERIFY(section["points"].toArray().contains(QJsonArray{-5, 5, 0}));
        VERIFY_CONTAINS(solid("cube --section 9,0,0 9,1,0 9,0,1").err, "warning: the plane of --section misses");
    }

    void sizesShapeANamedSolid()
    {
        const QJsonObject prism = described("Prism --sides 6 --edge 2 --height 5");
        QCOMPARE(prism["faces"].toInt(), 8);
        COMPARE_NEAR(prism["volume"].toDouble(), 30 * std::sqrt(3), 1e-9);
        VERIFY_CONTAINS(solid("cuboid --width 2 --depth 2 --height 2.02").out,
                        "All angles are right, but the edges are 2, 2 and 2.02, so it is not a cube.");
    }

    void aFileKeepsItsOwnMeasures()
    {
        const std::string text = solid("named.txt --section 0,0,0 1,0,0 0,1,0").out;
        QVERIFY(text.starts_with("tetrahedron\n"));
        VERIFY_CONTAINS(text, "volume 5,");
        VERIFY_CONTAINS(text, "points left out: 1 repeated, 1 inner");
        VERIFY_CONTAINS(text, "section: corners 3, area 6\n");
    }

    void aNearMissNamesTheToleranceThatItNeeds()
    {
        VERIFY_CONTAINS(solid("rounded.csv").out, "With a tolerance of 0.0005 it would be a regular tetrahedron.");
        QCOMPARE(described("rounded.csv")["kind"].toString(), "tetrahedron");
        QCOMPARE(described("rounded.csv --tolerance 0.0005")["kind"].toString(), "regular tetrahedron");
    }

    void aMeshGivesItsOwnMeasures()
    {
        const Outcome outcome = solid("dented.obj");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err, "");
        QVERIFY(outcome.out.starts_with("non-convex polyhedron\n"));
        VERIFY_CONTAINS(outcome.out, "5 vertices, 9 edges, 6 faces\nvolume 8,");
        QCOMPARE(described("dented.obj")["kind"].toString(), "non-convex polyhedron");
        COMPARE_NEAR(described("dented.obj")["volume"].toDouble(), 8, 1e-12);
    }

    void aMeshsHullIsThereForTheAsking()
    {
        QCOMPARE(described("dented.obj --hull")["kind"].toString(), "tetrahedron");
        QCOMPARE(solid("dented.obj --figure dented.svg").status, 1);
        QVERIFY(!QFile::exists(here_.path("dented.svg")));
        QCOMPARE(solid("dented.obj --hull --figure dented.svg").status, 0);
        VERIFY_CONTAINS(here_.read("dented.svg"), "<svg");
    }

    void anOpenMeshHasNoVolume()
    {
        VERIFY_CONTAINS(solid("open.obj").out, "4 vertices, 6 edges, 3 faces\nno volume, area 24\n");
        QCOMPARE(described("open.obj")["kind"].toString(), "open mesh");
        QVERIFY(!described("open.obj").contains("volume"));
        VERIFY_CONTAINS(solid("open.obj --json").err, "so it has no volume");
    }

    void aThinSheetNamesTheToleranceThatItNeeds()
    {
        here_.write("sheet.txt",
                    "0 0 0\n0 0 0.2\n0 1250 0\n0 1250 0.2\n2500 0 0\n2500 0 0.2\n2500 1250 0\n2500 1250 0.2");
        VERIFY_CONTAINS(solid("sheet.txt").err, "with a tolerance of 0.00001 they make a solid");
        VERIFY_CONTAINS(solid("sheet.txt --tolerance 0.00001").out, "the edges are 0.2, 1250 and 2500");
    }

    void namesOfFilesAreBytes()
    {
        const Outcome outcome =
            here_.run("sh", {"-c", "name=$(printf 'caf\\351'); cp named.txt $name.txt && "
                                   "nearside solid $name.txt --figure $name.svg && rm $name.txt $name.svg"});
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.status, 0);
    }

    void theFigureIsALiveSolidOrAPicture()
    {
        QCOMPARE(solid("cube --section 5,-5,0 0,5,-5 -5,0,5 --figure cube.nearside.json").status, 0);
        VERIFY_CONTAINS(here_.read("cube.nearside.json"), doubleQuoted("'type':'solid'"));
        VERIFY_CONTAINS(here_.read("cube.nearside.json"), doubleQuoted("'sections':[["));

        QCOMPARE(solid("named.txt --figure named.svg").status, 0);
        VERIFY_CONTAINS(here_.read("named.svg"), "stroke-dasharray");
        for (const std::string name : {"K", "L", "M", "N"})
            VERIFY_CONTAINS(here_.read("named.svg"), '>' + name + '<');
    }

    void mistakesAreNamed_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("sphere") << 1 << "sphere: there is no such file, and the solids with names are: cube, ";
        QTest::newRow("few.txt") << 1 << "few.txt: too few points";
        QTest::newRow("flat.json") << 1 << "flat.json: the points are flat";
        QTest::newRow("slip.txt") << 1 << "slip.txt: line 2: expected three numbers";
        QTest::newRow("dented.obj --figure out.svg") << 1 << "--hull";
        QTest::newRow("dented.obj --section 0,0,1 1,0,1 0,1,1") << 1 << "--hull";
        QTest::newRow("dented.obj --rotate-x 30") << 1 << "--hull";
        QTest::newRow("open.obj --figure out.svg") << 1 << "--hull";
        QTest::newRow("cube --section 0,0,0 1,1,1 2,2,2") << 1 << "lie on one line";
        QTest::newRow("cube --figure absent/cube.svg") << 1 << "absent/cube.svg";
        QTest::newRow("cube --section 0,0,0 1,1,1") << 2 << "--section";
        QTest::newRow("cube --section 0,0,0 1,1 2,2,0") << 2 << "\"1,1\" is not a point";
        QTest::newRow("cube --rotate-z nan") << 2 << "--rotate-z";
        QTest::newRow("cube --tolerance 0") << 2 << "--tolerance";
        QTest::newRow("cube --sides 5") << 2 << "the cube has no \"sides\"";
        QTest::newRow("prism --sides 2") << 2 << "from 3 to 1000";
        QTest::newRow("named.txt --edge 2") << 2 << "only a solid with a name has sizes";
    }
    void mistakesAreNamed()
    {
        QFETCH(const QString, cause);
        const Outcome outcome = solid(QTest::currentDataTag());
        QTEST(outcome.status, "status");
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.err, cause.toStdString());
    }
};

NEARSIDE_TEST(SolidCommandTest)

#include "solid_command_test.moc"
