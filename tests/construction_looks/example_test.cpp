#include "core/files/native.h"
#include "core/plane/values.h"
#include "tests/construction_looks/built.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class ExampleTest : public QObject {
    Q_OBJECT

    const std::string bytes_ = contentsOf(sourcePath("resources/examples/constructions.nearside.json"));
    const Reading reading_ = readNative(bytes_);
    const Scene scene_{reading_.document.pages.front()};

    [[nodiscard]] double amountNamed(const Id& id) const
    {
        return plane::amountOf(scene_.valueAt(Glue{id})).value().value;
    }

private slots:
    void isAsNearsideSavesIt()
    {
        QVERIFY(reading_.notes.empty());
        QCOMPARE(writeNative(reading_.document), bytes_);
    }

    void allOfItExistsAndLiesOnThePaper()
    {
        for (const Slot slot : scene_.page().elements.usedSlots())
            QVERIFY2(scene_.exists(slot) && scene_.page().header.paper->area().encloses(scene_.figure(slot).bounds()),
                     scene_[slot].id.c_str());
    }

    void theFiguresAreToScale()
    {
        COMPARE_NEAR(amountNamed("angle-x"), std::numbers::pi * 50 / 180, 1e-9);
        COMPARE_NEAR(amountNamed("leaf"), 25 * (std::numbers::pi / 2 - 1), 1e-6);
        COMPARE_NEAR(amountNamed("between"), 4.5, 1e-6);
    }
};

NEARSIDE_TEST(ExampleTest)

#include "example_test.moc"
