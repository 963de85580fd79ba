#include "core/edit/pages.h"
#include "core/formats/import.h"
#include "core/formats/pictures.h"
#include "tests/session/session_user.h"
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

    static void addPageTo(SessionUser& user, std::size_t after, const std::string& name)
    {
        user.editor.commit("Add", addPage(user.editor.document(), after, name));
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
            SessionUser(plan).draw("b");
            if (deleted)
                QFile::remove(plan);
            SessionUser(plan).save();
            QCOMPARE(idsInFile(plan), "a b");
            QCOMPARE(formOf(plan), (JsonForm{JsonRoot::List, true}));
        }
    }

    void theFormFollowsAReload()
    {
        SessionUser user(plan);
        writeTo(plan, line_);
        QTRY_VERIFY(user.editor.history().nextUndo());
        user.save();
        QCOMPARE(formOf(plan), (JsonForm{JsonRoot::BareLine, true}));
    }

    void aDrawingThatOutgrowsItsFormAsksForANewName()
    {
        writeTo(plan, line_);
        SessionUser user(plan);
        user.draw("b");
        answers = {"Save", "Cancel"};
        QVERIFY(!user.session.confirmClose());
        VERIFY_CONTAINS(user.notice(Topic::Failure), "cannot hold this drawing");
        answers = {"Save"};
        user.save();
        QCOMPARE(contentsOf(plan), line_);
        QCOMPARE(idsInFile(path("plan-2.nearside.json")), "a b");
        QVERIFY(!user.editor.isModified() && user.session.noticeBar()->isHidden());
    }

    void theOldNameTakesAWholeDiagramOnlyWhenAgreed()
    {
        writeTo(plan, list_);
        SessionUser user(plan);
        addPageTo(user, 0, "Second");
        answers = {"plan", "Cancel"};
        user.save();
        QCOMPARE(contentsOf(plan), list_);
        answers = {"plan", "Replace"};
        user.save();
        user.save();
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
        SessionUser author(plan);
        addPageTo(author, 0, "Shown");
        author.draw("b");
        author.editor.commit("Hide", editHeader(author.editor.page(), [](PageHeader& header) {
                                 header.layers.push_back({.id = "hidden", .visible = false});
                             }));
        author.save();
        ExportOptions look{.page = 1, .scale = 3, .background = Color{10, 20, 30, 255}, .whole = true};
        exportDiagram(author.editor.document(), path(name), look);
        {
            SessionUser user(path(name));
            addPageTo(user, 0, "Between");
        }
        if (deleted)
            QFile::remove(path(name));
        SessionUser user(path(name));
        user.save();
        look.page = 2;
        QCOMPARE(writeNative(loadDiagram(path(name)).document), writeNative(user.editor.document()));
        QVERIFY(contentsOf(path(name)) == exportBytes(user.editor.document(), *exportFormatFor(name), look));
    }

    void whatAnotherProgramAddedToAPictureIsNotErasedUnasked()
    {
        const QString picture = path("x.nearside.svg");
        writeTo(picture, editedPicture());
        {
            SessionUser user(picture);
            QVERIFY(!user.notice(Topic::Notes).empty());
            user.draw("b");
            answers = {"Cancel", "x.nearside.svg", "Cancel"};
            user.save();
            user.saveAs();
        }
        SessionUser recovered(picture);
        answers = {"Save As…", "Save"};
        recovered.save();
        QCOMPARE(contentsOf(picture), editedPicture());
        QCOMPARE(idsInFile(path("x-2.nearside.svg")), "a b");
    }

    void aPictureThatIsEditedWhileOpenAsksOnce()
    {
        const QString picture = path("x.nearside.svg");
        exportDiagram(readNative(diagramOf({"a"})).document, picture);
        SessionUser user(picture);
        writeTo(picture, editedPicture());
        QTRY_VERIFY(!user.notice(Topic::Notes).empty());
        answers = {"Overwrite"};
        user.save();
        user.save();
        QCOMPARE(asked, QStringList{"Another program has edited the picture in “x.nearside.svg”."});
        QVERIFY(!loadDiagram(picture).pictureIsEdited);
        QVERIFY(user.session.noticeBar()->isHidden());
    }
};
NEARSIDE_TEST(FormTest)

#include "form_test.moc"
