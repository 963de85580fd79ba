#include "core/document/references.h"
#include "tests/support/elements.h"
#include "tests/support/shown.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class ReferencesTest : public QObject {
    Q_OBJECT

    const Element box_ = makeShape("box", "rectangle", {0, 0, 100, 60});
    const Element wall_ = makeLine("wall", {{0, 200}, {400, 200}});

    [[nodiscard]] Element fromBoxToWall() const
    {
        Element line = makeLine("line", {{1, 2}, {3, 4}});
        setReference(line, 0, {"box"}, box_, {50, 60});
        setReference(line, 1, {"wall", Glue::Along{0.25}}, wall_, {100, 200});
        return line;
    }

    static std::string listed(const Element& element)
    {
        std::string list;
        forEachReference(element,
                         [&](const Glue& glue, std::size_t index) { list += std::to_string(index) + glue.element; });
        return list;
    }

private slots:
    void eachKeepsItsIndexWhenAnotherIsReleased()
    {
        Element line = fromBoxToWall();
        QCOMPARE(listed(line), "0box1wall");
        releaseReference(line, 0, {7, 8});
        QCOMPARE(listed(line), "1wall");
        QCOMPARE(line.as<LineBody>()->ends.startPoint, (Point{7, 8}));
        QVERIFY(!referenceAt(line, 0) && !referenceAt(line, 2));
        QVERIFY(refersTo(line, "wall") && !refersTo(line, "box"));
    }

    void aPointIsStoredOnlyWhereARingCouldForm()
    {
        QCOMPARE(storedPointOf(fromBoxToWall(), 0), Point{});
        QCOMPARE(storedPointOf(fromBoxToWall(), 1), (Point{100, 200}));
    }

    void renamingCostsNothingToWhatHasNone()
    {
        const auto rename = [](Element element) {
            editReferences(element, [](Glue& glue) { glue.element += '2'; });
            return element;
        };
        QCOMPARE(listed(rename(fromBoxToWall())), "0box21wall2");
        QVERIFY(!rename(wall_).as<LineBody>()->routing.allocated());
        QCOMPARE(rename(box_).as<ShapeBody>(), box_.as<ShapeBody>());
    }

    void eachKindHasItsOwnSpots()
    {
        const auto spotsOf = [](const AnyBody& body) {
            std::string had;
            for (const Glue::Spot& spot :
                 std::initializer_list<Glue::Spot>{Glue::Floating{}, Glue::Port{}, Glue::Along{1}, Glue::Along{1.5},
                                                   SolidPoint{7, 7}, SolidPoint{8, 8}})
                had += canGlue({"target", spot}, {"target", body}) ? 'y' : '-';
            return had;
        };
        QCOMPARE(spotsOf(LineBody{}), "y-y---");
        QCOMPARE(spotsOf(Shared(ShapeBody{})), "yy----");
        QCOMPARE(spotsOf(Shared(PathBody{})), "yyy---");
        QCOMPARE(spotsOf(Shared(ImageBody{})), "yy----");
        QCOMPARE(spotsOf(Shared(SolidBody{})), "yy--y-");
    }
};
NEARSIDE_TEST(ReferencesTest)

#include "references_test.moc"
