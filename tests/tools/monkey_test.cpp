#include "core/document/references.h"
#include "core/document/validity.h"
#include "core/files/native.h"
#include "tests/tools/monkey.h"

using namespace nearside;
using namespace nearside::testing;

/// `NEARSIDE_MONKEY_SEEDS=100-500` runs other seeds.
class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr int actsInARun = 200;

    static std::string danglingReferenceOf(const Element& element, const Page& page)
    {
        if (!element.extras->group.empty() && !page.groups.find(element.extras->group))
            return "the group of " + element.id;
        if (page.layerOf(element).id != element.extras->layer)
            return "the layer of " + element.id;
        for (const auto& glue : referencesOf(element)) {
            const Element* target = glue ? page.elements.find(glue->element) : nullptr;
            if (glue && (!target || target == &element || !canGlue(*glue, *target)))
                return "the glue of " + element.id;
        }
        return {};
    }

    /// The first thing that is wrong, even in the middle of a gesture.
    static std::string faultOf(Driver& driver)
    {
        const Editor& editor = driver.editor;
        const Page& page = editor.page();
        for (const Slot slot : page.elements.usedSlots()) {
            if (std::string fault = danglingReferenceOf(page.elements[slot], page); !fault.empty())
                return fault;
            if (const Rect box = editor.scene().box(slot);
                editor.scene().exists(slot) && !std::isfinite(box.width() + box.height()))
                return "the box of " + page.elements[slot].id;
        }
        if (!std::ranges::all_of(editor.selection(), [&](Slot slot) { return page.elements.holds(slot); }))
            return "the selection";
        if (!driver.toolbox.inGesture() && !driver.toolbox.typing() &&
            page != editor.document().pages[editor.pageIndex()])
            return "a preview was left behind";
        while (editor.scene().lags())
            QCoreApplication::processEvents();
        return differenceFromFresh(editor.scene());
    }

    /// The first element that loading does not give back as it was, or that is then drawn elsewhere.
    static std::string lossIn(const Page& saved, const Page& loaded)
    {
        const Scene before(saved);
        const Scene after(loaded);
        if (namesOf(saved, saved.backToFront()) != namesOf(loaded, loaded.backToFront()))
            return "the stack";
        for (const Slot slot : saved.elements.usedSlots()) {
            const Slot twin = slotNamed(after, before[slot].id);
            Element element = after[twin];
            element.order = before[slot].order;
            if (element != before[slot] || after.course(twin) != before.course(slot))
                return element.id;
        }
        return {};
    }

private slots:
    void nothingIsLostOrLeftBehind_data()
    {
        QTest::addColumn<unsigned>("seed");
        const QStringList range = qEnvironmentVariable("NEARSIDE_MONKEY_SEEDS", "1-6").split('-');
        for (unsigned seed = range.front().toUInt(); seed <= range.back().toUInt(); ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void nothingIsLostOrLeftBehind()
    {
        QFETCH(const unsigned, seed);
        Driver driver({makeBox("a", {0, 0, 120, 60}), makeShape("b", "ellipse", {400, 200, 120, 80}),
                       makeConnector("c", "a", "b"), makeLine("d", {{100, 400}, {600, 500}})});
        Editor& editor = driver.editor;
        const std::string first = driver.bytes();
        Monkey monkey(driver, seed);
        std::map<History::State, std::string> bytesByState{{editor.history().state(), first}};
        for (int act = 1; act <= actsInARun; ++act) {
            std::string name;
            QCOMPARE(errorFrom([&] { name = monkey.act(); }), "");
            const std::string fault = faultOf(driver);
            QVERIFY2(fault.empty(), (fault + ", after act " + std::to_string(act) + ": " + name).c_str());
            bytesByState.try_emplace(editor.history().state(), driver.bytes());
        }
        editor.settle();

        const std::string last = driver.bytes();
        Reading loaded;
        QCOMPARE(errorFrom([&] { loaded = readNative(last); }), "");
        QVERIFY(loaded.notes.empty());
        QCOMPARE(writeNative(loaded.document), last);
        for (std::size_t page = 0; page < loaded.document.pages.size(); ++page)
            QCOMPARE(lossIn(editor.document().pages[page], loaded.document.pages[page]), "");

        int steps = 0;
        for (; editor.history().nextUndo(); ++steps) {
            editor.undo();
            const std::string bytes = driver.bytes();
            QCOMPARE(bytes, bytesByState.try_emplace(editor.history().state(), bytes).first->second);
        }
        QCOMPARE(driver.bytes(), first);
        QCOMPARE(faultOf(driver), "");
        QVERIFY(steps > 0 && !editor.isModified());
        while (steps-- > 0)
            editor.redo();
        QCOMPARE(driver.bytes(), last);
        QCOMPARE(faultOf(driver), "");
    }
};

NEARSIDE_TEST(MonkeyTest)
#include "monkey_test.moc"
