#include "core/files/native.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class WorksheetTest : public QObject {
    Q_OBJECT

    const std::string bytes_ = contentsOf(sourcePath("resources/examples/worksheet.nearside.json"));
    const Reading reading_ = readNative(bytes_);

    template <class Body>
    [[nodiscard]] const Body& bodyOf(const Id& id) const
    {
        return *reading_.document.pages.front().elements.find(id)->as<Body>();
    }

private slots:
    void isAsNearsideSavesIt()
    {
        QVERIFY(reading_.notes.empty());
        QCOMPARE(writeNative(reading_.document), bytes_);
    }

    void theCubeHasItsHexagon()
    {
        const Section section = bodyOf<SolidBody>("cube").sectionPolygons().at(0);
        QCOMPARE(section.points.size(), 6U);
        COMPARE_NEAR(section.area(), 129.904, 5e-4);
    }

    void theHeightIsTheOneThatTheExerciseGives()
    {
        const Polyhedron& pyramid = *bodyOf<SolidBody>("pyramid").polyhedron;
        const auto endOfHeight = [&](End end) {
            return pyramid.at(std::get<SolidPoint>(bodyOf<LineBody>("height").glue(end).value().spot));
        };
        QVERIFY(endOfHeight(End::Finish) - endOfHeight(End::Start) == pyramid.normal(0) * 12);
    }
};

NEARSIDE_TEST(WorksheetTest)

#include "worksheet_test.moc"
