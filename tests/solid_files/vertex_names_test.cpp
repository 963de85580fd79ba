#include "core/document/solid_element.h"
#include "core/figure/solid_figure.h"
#include "core/figure/solid_names.h"
#include "core/solid/built_in.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;

class VertexNamesTest : public QObject {
    Q_OBJECT

    /// A line of text has empty room above and below its letters.
    static Rect lettersOf(const PlacedText& placed)
    {
        const double room = 0.15 * solidElement({}).style->fontSize;
        return Rect::between(placed.toPage(Point{placed.box.left, placed.box.top + room}),
                             placed.toPage(Point{placed.box.right, placed.box.bottom - room}));
    }

    /// Edges and the sides of sections.
    static std::vector<Line> linesOf(const SolidBody& solid)
    {
        std::vector<Line> lines;
        for (const DrawnEdge& edge : drawnEdgesOf(solid))
            lines.push_back(edge.line);
        for (const Section& section : solid.sectionPolygons())
            for (Point3 from = section.points.back(); const Point3 to : section.points)
                lines.push_back({solid.view().project(std::exchange(from, to)), solid.view().project(to)});
        return lines;
    }

    /// What is wrong with the names' places, if anything.
    static std::string faultIn(const SolidBody& solid)
    {
        const Element element = solidElement(solid);
        const std::vector<Line> lines = linesOf(solid);
        std::vector<Rect> earlier;
        for (const PlacedText& placed : placedVertexNames(element)) {
            const Rect letters = lettersOf(placed);
            const std::string name = solid.vertexName(placed.vertex.value());
            const Rect stroked = letters.grown(element.style->width / 2);
            if (std::ranges::any_of(lines, [&](const Line& line) { return line.spanIn(stroked).has_value(); }))
                return name + " touches a line";
            if (std::ranges::any_of(earlier, [&](const Rect& other) { return other.intersects(letters); }))
                return name + " touches another name";
            if (!reachOf(element).encloses(placed.bounds()))
                return name + " is out of the element's reach";
            earlier.push_back(letters);
        }
        return earlier.size() == solid.polyhedron->vertices().size() ? "" : "a name is missing";
    }

    static QString namesOn(const SolidBody& solid)
    {
        QStringList names;
        for (const PlacedText& placed : placedVertexNames(solidElement(solid)))
            names.append(QString::fromStdString(solid.vertexName(placed.vertex.value())));
        return names.join(' ');
    }

private slots:
    void stayClearAtEveryAngle_data()
    {
        QTest::addColumn<QString>("name");
        for (const BuiltIn& builtIn : builtIns())
            if (textbookSolid(builtIn.make()).showNames)
                QTest::newRow(std::string(builtIn.name).c_str()) << QString::fromStdString(std::string(builtIn.name));
    }
    void stayClearAtEveryAngle()
    {
        QFETCH(const QString, name);
        SolidBody solid = textbookSolid(findBuiltIn(name.toStdString())->make());
        QVERIFY(solid.addSection(Plane{solid.polyhedron->centre(), Vector3{1, 1, 1}.unit()}));
        std::mt19937 generator(4);
        for (int trial = 0; trial < 160; ++trial) {
            // Round angles put vertices on edges and on each other.
            const unsigned step = trial < 60 ? 45 : 1;
            const auto angle = [&] { return static_cast<double>(generator() % (360 / step) * step); };
            solid.turn = {angle(), angle(), angle()};
            solid.projection = static_cast<Projection>(trial % 4);
            const std::string fault = faultIn(solid);
            QVERIFY2(fault.empty(), (fault + " in trial " + std::to_string(trial)).c_str());
        }
    }

    void standBesideTheirVerticesInTheUsualView()
    {
        for (const BuiltIn& builtIn : builtIns()) {
            const SolidBody solid = textbookSolid(builtIn.make());
            for (const PlacedText& placed : placedVertexNames(solidElement(solid)))
                QVERIFY2(lettersOf(placed)
                             .grown(solidElement(solid).style->fontSize)
                             .contains(solid.view().vertex(placed.vertex.value())),
                         std::string(builtIn.name).c_str());
        }
    }

    void leaveRoomForDiagonalsInTheUsualView()
    {
        for (const char* name : {"cube", "cuboid", "prism", "pyramid"}) {
            const SolidBody solid = textbookSolid(findBuiltIn(name)->make());
            for (const PlacedText& placed : placedVertexNames(solidElement(solid)))
                for (const Point other : solid.view().project(solid.polyhedron->vertices()))
                    QVERIFY2(!Line(solid.view().vertex(placed.vertex.value()), other).spanIn(lettersOf(placed)), name);
        }
    }

    void haveAPlateOnlyOnAColouredFace()
    {
        SolidBody cube = textbookSolid(Polyhedron{});
        const auto plates = [&] {
            return std::ranges::count_if(placedVertexNames(solidElement(cube)),
                                         [](const PlacedText& placed) { return placed.background.visible(); });
        };
        QCOMPARE(plates(), 0);
        cube.look = SolidLook::Colored;
        QCOMPARE(plates(), 2);
    }

    void areATextbooksUntilEdited()
    {
        QCOMPARE(namesOn(textbookSolid(findBuiltIn("pyramid")->make())), "A B C D S");
        SolidBody cube = textbookSolid(Polyhedron{});
        QCOMPARE(namesOn(cube), "A B C D A₁ B₁ C₁ D₁");
        cube.setVertexName(0, "K_12");
        cube.setVertexName(1, "");
        QCOMPARE(namesOn(cube), "K₁₂ C D A₁ B₁ C₁ D₁");
    }

    void goWithAVertexThatIsNotDrawn()
    {
        SolidBody cube = textbookSolid(Polyhedron{});
        cube.hiddenEdges = false;
        QCOMPARE(namesOn(cube), "A B C A₁ B₁ C₁ D₁");
    }
};

NEARSIDE_TEST(VertexNamesTest)

#include "vertex_names_test.moc"
