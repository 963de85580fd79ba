#include "core/edit/pages.h"
#include "tests/edit/edited.h"

using namespace nearside;
using namespace nearside::testing;

class ManyLayersTest : public QObject {
    Q_OBJECT

private slots:
    void eachElementIsFoundOnItsLayerHoweverThoseAreReordered()
    {
        constexpr std::size_t count = 50;
        Page page{.id = "page"};
        for (std::size_t i = 1; i <= count; ++i) {
            Element box = makeBox(std::to_string(i), {0, 0, 10, 10});
            box.extras.edit().layer = box.id;
            page.header.layers.push_back({box.id});
            page.elements.put(box);
        }
        Page reversed = page;
        std::ranges::reverse(reversed.header.layers);
        for (Slot slot = 0; slot < count; ++slot) {
            QCOMPARE(page.layerIndex(page.elements[slot]), slot + 1);
            QCOMPARE(reversed.layerIndex(page.elements[slot]), count - 1 - slot);
        }
        QVERIFY(std::ranges::equal(reversed.backToFront(), page.backToFront() | std::views::reverse));

        removeLayer(page, "1").applyTo(page);
        QCOMPARE(page.layerIndex(page.elements[0]), 0U);
        QCOMPARE(page.layerIndex(page.elements[count - 1]), count - 1);
    }
};

NEARSIDE_TEST(ManyLayersTest)
#include "many_layers_test.moc"
