#include "core/compare/merge.h"
#include "core/document/references.h"
#include "core/edit/clipboard.h"
#include "core/edit/manipulation.h"
#include "core/files/native.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/recovery/records.h"
#include "core/scene/pick.h"
#include "tests/kinds/samples.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

/// What every kind of element must do. Each function runs once for each kind, on its sample.
class EveryKindTest : public QObject {
    Q_OBJECT

    Kind kind_{};
    Document document_;
    Scene scene_;
    Slot sample_ = 0;

    [[nodiscard]] Document after(const Change& change) const
    {
        Document changed = document_;
        changed.apply(change);
        return changed;
    }

    static const Element& sampleIn(const Document& document) { return *document.pages.front().elements.find("sample"); }

private slots:
    static void initTestCase_data()
    {
        QTest::addColumn<int>("kind");
        for (const Kind kind : valuesOf<Kind>())
            QTest::newRow(std::string(nameOf(kind)).c_str()) << static_cast<int>(kind);
    }

    void init()
    {
        QFETCH_GLOBAL(int, kind);
        kind_ = static_cast<Kind>(kind);
        document_ = {{samplePageOf(kind_)}};
        scene_ = Scene(document_.pages.front());
        sample_ = slotNamed(scene_, "sample");
    }

    void itIsSavedAndLoadedWhole()
    {
        const Reading reading = readNative(writeNative(document_));
        QVERIFY(reading.notes.empty());
        QCOMPARE(sampleIn(reading.document).kind(), kind_);
        QVERIFY(reading.document.pages.front().elements == scene_.page().elements);
    }

    void itIsDrawnWithinItsReachAndPickedOnItsOutline()
    {
        QVERIFY(scene_.reach(sample_).encloses(scene_.figure(sample_).bounds()));
        const Polyline outline = scene_.outline(sample_).flattened().front();
        QVERIFY(scene_.box(sample_).grown(0.1).encloses(Rect::bounding(outline)));
        const Point inside = Line{outline.front(), scene_.box(sample_).centre()}.pointAt(0.01);
        QCOMPARE(pick(scene_, inside, 4).at(0).slot, sample_);
    }

    void whatIsGluedToItFollowsAMoveWhichCanBeUndone()
    {
        const Rect box = scene_.box(sample_);
        const Line tie = endsOf(scene_, "tie");
        Change move = moveBy(scene_, {sample_}, {40, -25});
        scene_.apply(move);
        COMPARE_POINTS(scene_.box(sample_).topLeft(), box.topLeft() + Vector{40, -25});
        COMPARE_NEAR(scene_.outline(sample_).distanceTo(endsOf(scene_, "tie").endPoint), 0, 1e-6);
        QCOMPARE(differenceFromFresh(scene_), "");

        move.invert();
        scene_.apply(move);
        QVERIFY(scene_.page() == document_.pages.front());
        QCOMPARE(endsOf(scene_, "tie"), tie);
    }

    void deletingItReleasesWhatIsGluedToItWhereItWas()
    {
        const Line tie = endsOf(scene_, "tie");
        scene_.apply(removeElements(scene_, {sample_}));
        QVERIFY(!hasReferences(scene_[slotNamed(scene_, "tie")]));
        QCOMPARE(endsOf(scene_, "tie"), tie);
    }

    void aCopyHasItsOwnGlue()
    {
        const Change pasting = paste(Scene(), copyOf(scene_, selectionOf(scene_.page().backToFront())), {});
        const Element& copy = *pasting.elements.at(0).after;
        QCOMPARE_NE(copy.id, "sample");
        QVERIFY(copy.body == scene_[sample_].body);
        QVERIFY(refersTo(*pasting.elements.at(1).after, copy.id));
    }

    void itComesBackFromTheJournal()
    {
        const Document blank = Document::blank();
        const Change adding = addElements(Scene(blank.pages.front()), {scene_[sample_]});
        const Reading recovered = replay(blank, keysRecord(blank) + stepRecord({adding}));
        QVERIFY(sampleIn(recovered.document) == scene_[sample_]);
    }

    void aMoveMergesWithAChangeOfStyle()
    {
        const Document moved = after(moveBy(scene_, {sample_}, {40, -25}));
        const Document faded = after(restyle(scene_, {sample_}, [](Style& style) { style.opacity = 0.5; }));
        const Merge merged = merge({document_}, {moved}, {faded});
        QCOMPARE(merged.conflicts.size(), 0U);
        QVERIFY(sampleIn(merged.document).body == sampleIn(moved).body);
        QCOMPARE(sampleIn(merged.document).style->opacity, 0.5);
    }

    void everyExportHoldsIt()
    {
        const Document without = after(removeElements(scene_, {sample_}));
        for (const ExportFormat& format : exportFormats()) {
            if (format.suffix == ".dot" || format.suffix == ".gv" || format.suffix == ".mmd") // They hold only a graph.
                continue;
            if (format.suffix == ".geo" && kind_ != Kind::Construction)
                continue;
            const std::string bytes = exportBytes(document_, format);
            QVERIFY2(bytes.size() > exportBytes(without, format).size(), format.suffix.data());
            if (format.reopens)
                QVERIFY2(sampleIn(readDiagram(bytes).document).text() == "Sample text", format.suffix.data());
        }
    }
};
NEARSIDE_TEST(EveryKindTest)

#include "every_kind_test.moc"
