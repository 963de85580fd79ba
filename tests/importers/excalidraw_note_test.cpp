#include "tests/importers/imported.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

/// The Markdown of Obsidian's Excalidraw plug-in.
class ExcalidrawNoteTest : public QObject {
    Q_OBJECT

    static std::string compressed(const std::string& data)
    {
        return "---\nexcalidraw-plugin: parsed\n---\n## Drawing\n```compressed-json\n" + data + "\n```\n%%\n";
    }

    static std::string errorIn(const std::string& bytes)
    {
        return errorFrom([&] { return readDiagram(bytes); });
    }

private slots:
    void opensPlainAndCompressed()
    {
        const Imported plain(fixture("plain.excalidraw.md"));
        QCOMPARE(plain.shape("r").frame, (Frame{0, 0, 120, 60}));
        QVERIFY(Imported(fixture("compressed.excalidraw.md")).page() == plain.page());
    }

    void unpacksWideCharactersAndRepeats()
    {
        const Imported file(compressed("N4IgpgNmC2YHYBcDOIBcBtUBLAJmkCIANAQJ4AOY\n\n"
                                       "+CYAHoSTffgIZvtsAEAl54H9qnQLwbgAD2QAXwC6YoA="));
        QCOMPARE(file["t"].text(), "aaaaaaaa é 图 😀");
    }

    void theNotesTextsComeBeforeTheScenes()
    {
        const Imported file(fixture("edited.excalidraw.md"));
        QCOMPARE(file["box"].text(), "See the plan\nand x ^2\n\nmore");
        QCOMPARE(file["bbbbbbbb"].text(), "To be");
        QCOMPARE(file["cccccccc"].text(), "Unlisted");
        QCOMPARE(file["photo"].text(), "Team photo.png");
        QCOMPARE(file.page().elements.size(), 4);
    }

    void rawTextKeepsItsLinks()
    {
        const QByteArray raw = QByteArray::fromStdString(fixture("edited.excalidraw.md")).replace("parsed", "raw");
        VERIFY_CONTAINS(Imported(raw.toStdString())["box"].text(), "[[Renamed note|the plan]]");
    }

    void readsTheSameFromWindows()
    {
        for (const char* name : {"edited.excalidraw.md", "compressed.excalidraw.md"}) {
            const QByteArray saved = "\xef\xbb\xbf" + QByteArray::fromStdString(fixture(name)).replace("\n", "\r\n");
            QVERIFY(Imported(saved.toStdString()).page() == Imported(fixture(name)).page());
        }
    }

    void spacesAfterAnIdChangeNothing()
    {
        const QByteArray note = QByteArray::fromStdString(fixture("edited.excalidraw.md")).replace("aa\n", "aa  \n");
        QVERIFY(Imported(note.toStdString()).page() == Imported(fixture("edited.excalidraw.md")).page());
    }

    void damageIsNamed()
    {
        VERIFY_CONTAINS(errorIn(fixture("compressed.excalidraw.md").substr(0, 200)), "ends too soon");
        VERIFY_CONTAINS(errorIn(fixture("plain.excalidraw.md").substr(0, 180)), "line 11");
        VERIFY_CONTAINS(errorIn(fixture("plain.excalidraw.md").substr(0, 60)), "Obsidian");
        VERIFY_CONTAINS(errorIn(compressed("N4I!")), "damaged");
        VERIFY_CONTAINS(errorIn(compressed("////")), "damaged");
    }
};

NEARSIDE_TEST(ExcalidrawNoteTest)

#include "excalidraw_note_test.moc"
