#include "core/edit/pages.h"
#include "core/formats/import.h"
#include "core/formats/pictures.h"
#include "tests/session/workbench.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

/// A file is saved in the form that it was found in.
class FormTest : public SessionFixture {
    Q_OBJECT

    const std::string line_ = doubleQuoted("{'id':'a','startPoint':[0,0],'endPoint':[3,4]}");
    const std::string list_ = '[' + line_ + ']';

    static JsonForm formOf(const QString& file) { return loadDiagram(file).form; }

    static void addPageTo(Workbench& bench, std::size_t after, const std::string& name)
    {
        bench.editor.commit("Add", addPage(bench.editor.document(), after, name));
    }

    static std::string editedPicture()
    {
        std::string svg = exportBytes(readNative(diagramOf({"a"})).document, *exportFormatFor(".nearside.svg"));
        return svg.insert(svg.rfind("</svg>"), "<text>Added elsewhere</text>");
    }

private slots:
    void aListStaysAListThroughRecovery()
    {
        for (const bool deleted : {false, true}) {
            writeTo(plan, list_);
            Workbench(plan).draw("b");
            if (deleted)
                QFile::remove(plan);
            Workbench(plan).save();
            QCOMPARE(idsInFile(plan), "a b");
            QCOMPARE(formOf(plan), JsonForm::ListOfPairs);
        }
    }

    void theFormFollowsAReload()
    {
        Workbench bench(plan);
        writeTo(plan, line_);
        QTRY_VERIFY(bench.editor.history().nextUndo());
        bench.save();
        QCOMPARE(formOf(plan), JsonForm::BareLineOfPairs);
    }

    void aDrawingThatOutgrowsItsFormAsksForANewName()
    {
        writeTo(plan, line_);
        Workbench bench(plan);
        bench.draw("b");
        answers = {"Save", "Cancel"};
        QVERIFY(!bench.session.confirmClose());
        VERIFY_CONTAINS(bench.notice(Topic::Failure), "cannot hold this drawing");
        answers = {"Save"};
        bench.save();
        QCOMPARE(contentsOf(plan), line_);
        QCOMPARE(idsInFile(path("plan-2.nearside.json")), "a b");
        QVERIFY(!bench.editor.isModified() && bench.session.noticeBar()->isHidden());
    }

    void theOldNameTakesAWholeDiagramOnlyWhenAgreed()
    {
        writeTo(plan, list_);
        Workbench bench(plan);
        addPageTo(bench, 0, "Second");
        answers = {"plan", "Cancel"};
        bench.save();
        QCOMPARE(contentsOf(plan), list_);
        answers = {"plan", "Replace"};
        bench.save();
        bench.save();
        QCOMPARE(loadDiagram(plan).document.pages.size(), 2U);
    }

    void aPictureKeepsEverythingAndItsLook_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("deleted");
        QTest::newRow("PNG") << "x.nearside.png" << false;
        QTest::newRow("SVG") << "x.nearside.svg" << false;
        QTest::newRow("PNG that is gone") << "x.nearside.png" << true;
    }

    void aPictureKeepsEverythingAndItsLook()
    {
        QFETCH(QString, name);
        QFETCH(bool, deleted);
        Workbench author(plan);
        addPageTo(author, 0, "Shown");
        author.draw("b");
        author.editor.commit("Hide", editHeader(author.editor.page(), [](PageHeader& header) {
                                 header.layers.push_back({.id = "hidden", .visible = false});
                             }));
        author.save();
        ExportOptions look{.page = 1, .scale = 3, .background = Color{10, 20, 30, 255}, .whole = true};
        exportDiagram(author.editor.document(), path(name), look);
        {
            Workbench bench(path(name));
            addPageTo(bench, 0, "Between");
        }
        if (deleted)
            QFile::remove(path(name));
        Workbench bench(path(name));
        bench.save();
        look.page = 2;
        QCOMPARE(writeNative(loadDiagram(path(name)).document), writeNative(bench.editor.document()));
        QVERIFY(contentsOf(path(name)) == exportBytes(bench.editor.document(), *exportFormatFor(name), look));
    }

    void whatAnotherProgramAddedToAPictureIsNotErasedUnasked()
    {
        const QString picture = path("x.nearside.svg");
        writeTo(picture, editedPicture());
        {
            Workbench bench(picture);
            QVERIFY(!bench.notice(Topic::Notes).empty());
            bench.draw("b");
            answers = {"Cancel", "x.nearside.svg", "Cancel"};
            bench.save();
            bench.saveAs();
        }
        Workbench recovered(picture);
        answers = {"Save As…", "Save"};
        recovered.save();
        QCOMPARE(contentsOf(picture), editedPicture());
        QCOMPARE(idsInFile(path("x-2.nearside.svg")), "a b");
    }

    void aPictureThatIsEditedWhileOpenAsksOnce()
    {
        const QString picture = path("x.nearside.svg");
        exportDiagram(readNative(diagramOf({"a"})).document, picture);
        Workbench bench(picture);
        writeTo(picture, editedPicture());
        QTRY_VERIFY(!bench.notice(Topic::Notes).empty());
        answers = {"Overwrite"};
        bench.save();
        bench.save();
        QCOMPARE(asked, QStringList{"Another program has edited the picture in “x.nearside.svg”."});
        QVERIFY(!loadDiagram(picture).pictureIsEdited);
        QVERIFY(bench.session.noticeBar()->isHidden());
    }
};
NEARSIDE_TEST(FormTest)

#include "form_test.moc"
