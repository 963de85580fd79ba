#include "core/files/native.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/render/sheet.h"
#include "tests/construction_looks/built.h"
#include "tests/support/test.h"

#include <QImage>

using namespace nearside;
using namespace nearside::testing;

namespace {

std::string exportedAs(const char* name, const Page& page, ExportReport* report = nullptr, bool whole = false)
{
    return exportBytes({{page}}, *exportFormatFor(FilePath(QString(name))), {.whole = whole}, report);
}

Page reopenedFrom(const char* name, const Page& page, bool whole = false)
{
    return readDiagram(exportedAs(name, page, nullptr, whole)).document.pages.at(0);
}

/// M is built on the hidden helper h. Nothing needs the hidden p or q, and N does not exist.
Page pageWithHelpers()
{
    Page page = pageBuiltBy({"A = (0, 0)", "B = (4, 0)", "s = Segment(A, B)", "h = PerpendicularBisector(A, B)",
                             "M = Intersect(h, s)", "p = Circle(A, 30)", "q = Text(\"secret\", Point(p, 0))",
                             "N = Intersect(s, Circle(A, 5), 1)"});
    for (const Id id : {"h", "p", "q"})
        bodyIn(page, id).hidden = true;
    for (const Id id : {"h", "N"})
        elementIn(page, id).setLabel(Label::plain("secret"));
    return page;
}

std::string idsOn(const Page& page)
{
    return namesOf(page, page.backToFront());
}

} // namespace

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void aPictureIsFramedRoundWhatIsShown()
    {
        Page page = pageWithHelpers();
        putInFront(page, glued(makeLine("tied", {{}, {900, 900}}), End::Start, Glue{"N"}));
        const Sheet sheet(page, {});
        QVERIFY(Rect({-40, -40, 190, 40}).encloses(sheet.area));
        QVERIFY(sheet.area.encloses(captionBoxOf(sheet.scene, "A")));
        QVERIFY(exportedAs("a.svg", page).find("secret") == std::string::npos);
    }

    void everyFormatTakesWhatIsHiddenOrUndefined()
    {
        for (const ExportFormat& format : exportFormats())
            for (const bool whole : {false, true})
                QVERIFY2(!exportBytes({{pageWithHelpers()}}, format, {.whole = whole}).empty(), format.suffix.data());
    }

    void everySortReachesEveryPicture()
    {
        const Page page = pageOfEverySort();
        QVERIFY(exportedAs("a.pdf", page).starts_with("%PDF"));
        VERIFY_CONTAINS(exportedAs("a.svg", page), "63.43°");
        QCOMPARE(exportedAs("a.png", reopenedFrom("a.nearside.png", page)), exportedAs("a.png", page));
    }

    void aCarrierKeepsOnlyTheHelpersThatItNeeds()
    {
        const Page page = reopenedFrom("a.nearside.svg", pageWithHelpers());
        QCOMPARE(idsOn(page), "A B s h M N");
        QVERIFY(writeNative({{page}}).find("secret") == std::string::npos);
        Scene scene(page);
        dragTo(scene, "B", inCentimetres(8, 0));
        QVERIFY(scene.box(slotNamed(scene, "M")).centre().near(inCentimetres(4, 0), 1e-6));
        QCOMPARE(idsOn(reopenedFrom("a.nearside.svg", pageWithHelpers(), true)), "A B s h M p q N");
    }

    void coveredWordsAreWithheld()
    {
        Page page = pageBuiltBy({"T = Text(\"The answer is      secret\", (0, 0))", "U = Text(\"secret\", (0, -3))",
                                 "A = (0, -6)", "s = Segment(A, (9, -6))"});
        elementIn(page, "U").setLabel(Label::plain("label"));
        elementIn(page, "A").setLabel(Label::plain("secret"));
        const Scene scene(page);
        const Rect text = captionBoxOf(scene, "T");
        putInFront(page, makeBox("end", Frame::of(Rect{text.right - 45, text.top, text.right, text.bottom}.grown(8))));
        putInFront(page, makeBox("point", Frame::of(Rect::around(inCentimetres(0, -6), 90))));
        for (const char* name : {"a.nearside.svg", "a.drawio"}) {
            const std::string json = writeNative({{reopenedFrom(name, page)}});
            VERIFY_CONTAINS(json, "The answer is");
            QVERIFY2(json.find("secret") == std::string::npos, json.c_str());
        }
        QVERIFY(reopenedFrom("a.nearside.svg", page).elements.find("A"));
    }

    void drawioGetsDrawingsThatLookTheSame()
    {
        const Page page = pageOfEverySort();
        ExportReport report;
        const Page theirs = readDiagram(exportedAs("a.drawio", page, &report)).document.pages.at(0);
        VERIFY_CONTAINS(report.notes.lines().at(0), "Constructions, written as drawings");
        const auto pictureOf = [&](const Page& shown) {
            Sheet sheet(shown, {});
            sheet.area = Sheet(page, {}).area;
            return imageOf(sheet);
        };
        const QImage expected = pictureOf(page);
        const QImage actual = pictureOf(theirs);
        int inked = 0;
        int differing = 0;
        for (int y = 0; y < expected.height(); ++y) {
            for (int x = 0; x < expected.width(); ++x) {
                inked += qGray(expected.pixel(x, y)) < 128 ? 1 : 0;
                differing += std::abs(qGray(expected.pixel(x, y)) - qGray(actual.pixel(x, y))) > 64 ? 1 : 0;
            }
        }
        QCOMPARE_LT(differing, inked / 20);
    }

    void drawioLeavesOutWhatIsNotShown()
    {
        Page page = pageWithHelpers();
        bodyIn(page, "B").hidden = true;
        putInFront(page, glued(glued(makeLine("tied", {}), End::Start, Glue{"A"}), End::Finish, Glue{"B"}));
        const Scene scene(reopenedFrom("a.drawio", page, true));
        for (const Id id : {"B", "h", "p", "q", "N"})
            QVERIFY(!scene.page().elements.find(id));
        QVERIFY(endsOf(scene, "tied").startPoint.near({}, 0.01));
        QVERIFY(endsOf(scene, "tied").endPoint.near(inCentimetres(4, 0), 0.01));
    }

    void graphsLeaveConstructionsOutWithANote()
    {
        Page page = pageWithHelpers();
        putInFront(page, labelled(makeBox("box", {0, 100, 80, 40}), "Box"));
        putInFront(page, makeConnector("tied", "box", "A", Route::Straight));
        for (const char* name : {"a.mmd", "a.dot"}) {
            ExportReport report;
            VERIFY_CONTAINS(exportedAs(name, page, &report), "Box");
            VERIFY_CONTAINS(report.notes.lines().at(0), "construction");
        }
    }
};

NEARSIDE_TEST(ExportsTest)

#include "exports_test.moc"
