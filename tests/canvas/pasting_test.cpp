#include "core/disk/disk.h"
#include "core/files/native.h"
#include "tests/support/ring_picture.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "ui/canvas/transfer.h"

#include <QMimeData>
#include <QTemporaryDir>

using namespace nearside;
using namespace nearside::testing;

class PastingTest : public QObject {
    Q_OBJECT

    /// A list of files as another program hands it over. `QMimeData::setData` would parse it.
    struct ForeignUrls : QMimeData {
        explicit ForeignUrls(QByteArray bytes) : list(std::move(bytes)) {}

        [[nodiscard]] QStringList formats() const override { return {"text/uri-list"}; }
        [[nodiscard]] QVariant retrieveData(const QString& format, QMetaType /*type*/) const override
        {
            return formats().contains(format) ? list : QVariant();
        }

        QByteArray list;
    };

    static constexpr Rect view{0, 0, 800, 600};

    static Notes pasteText(Editor& editor, const std::string& text)
    {
        QMimeData data;
        data.setText(QString::fromStdString(text));
        return insert(editor, data, view);
    }

    /// A lane that holds a box in sight and one on a hidden layer.
    static Document laneWithASecret()
    {
        Element hidden = labelled(makeBox("b", {220, 60, 120, 60}), "Secret box");
        hidden.extras.edit().layer = "notes";
        Page page = makePage({makeShape("lane", "container", {0, 0, 400, 200}),
                              labelled(makeBox("a", {20, 60, 120, 60}), "Inside"), hidden});
        page.header.name = "Secret page";
        page.header.layers.push_back({"notes", "Secret notes", false});
        return {{page}};
    }

private slots:
    void wordsAreATextWhateverTheyStartWith()
    {
        for (const char* words : {"BMI = mass / height²",
                                  "BM",
                                  "GIF89a is a version",
                                  "RIFF1234WEBPVP8 is a header",
                                  "II* and MM",
                                  "%PDF-1.7 starts a PDF",
                                  "PK is a key",
                                  "<svg> is a tag",
                                  "<diagram> of the system",
                                  "<mxfile> is a root",
                                  "<html><body>Hello</body></html>",
                                  "<?xml version='1.0'?><graphml><graph/></graphml>",
                                  "{}",
                                  "[]",
                                  "[1] A footnote",
                                  "{braces}",
                                  "{\"nodes\":[]}",
                                  "{\"type\":\"person\",\"age\":3}",
                                  "graph theory is fun",
                                  "flowchart of the process, to be drawn",
                                  "digraph is a word",
                                  "timeline for the release",
                                  "pie",
                                  "mindmap",
                                  "Use ```mermaid for diagrams",
                                  "---\ntitle: A note\n---",
                                  "%3Cmxfile"}) {
            Editor editor;
            QCOMPARE(errorFrom([&] { pasteText(editor, words); }), "");
            QVERIFY2(editor.selected(), words);
            QCOMPARE(editor.selected()->text(), words);
        }
    }

    void aDiagramAsTextIsItsElementsOrIfDamagedAnError()
    {
        for (const std::string& text :
             {writeNative({{makePage({makeBox("a", {0, 0, 120, 60})})}}),
              doubleQuoted("{'type':'excalidraw/clipboard','elements':[{'type':'rectangle','id':'a','x':0,'y':0,"
                           "'width':120,'height':60}]}"),
              doubleQuoted("<mxGraphModel><root><mxCell id='0'/><mxCell id='1' parent='0'/><mxCell id='a' vertex='1' "
                           "parent='1'><mxGeometry width='120' height='60' as='geometry'/></mxCell></root>"
                           "</mxGraphModel>")}) {
            Editor editor;
            QVERIFY(!errorFrom([&] { pasteText(editor, text.substr(0, text.size() / 2)); }).empty());
            QVERIFY(editor.page().elements.empty());
            pasteText(editor, text);
            QCOMPARE(editor.selected()->frame()->width, 120);
        }
    }

    void mermaidAndDotAreLaidOutAndKeepTheNamesThatAreFree()
    {
        for (const char* text :
             {"graph TD; A-->B", "digraph { A -> B }", "Words\n\n```mermaid\nflowchart\nA-->B\n```\n"}) {
            Page other = makePage({makeBox("B", {0, 0, 9, 9})});
            other.id = "other";
            Editor editor;
            editor.open({{makePage({}), other}});
            pasteText(editor, text);
            const RecordSet<Element>& elements = editor.page().elements;
            QVERIFY2(elements.size() == 3 && elements.find("A") && elements.find("B~2"), text);
            QVERIFY(elements.find("A")->frame()->box().bottom < elements.find("B~2")->frame()->y);
            QVERIFY(!elements.find("A")->extras->fromText.empty());
            pasteText(editor, text);
            QCOMPARE(editor.scene().dependentsOf("A~2"), editor.scene().dependentsOf("B~3"));
            QCOMPARE(elements.size(), 6U);
        }
    }

    void mermaidOrDotWithAFaultIsTextAndAnErrorWithItsPlace()
    {
        for (const char* text : {"flowchart TD\n\tA --> B\n\tB --> [", "digraph {\n\ta -> b\n\tb -> }"}) {
            Editor editor;
            VERIFY_CONTAINS(errorFrom([&] { pasteText(editor, text); }), "line 3, column");
            QCOMPARE(editor.selected()->text(), text);
        }
    }

    void aPastedDiagramsHiddenLayerDoesNotComeToLight()
    {
        Editor editor;
        VERIFY_CONTAINS(pasteText(editor, writeNative(laneWithASecret())).lines().at(0), "Hidden layers not pasted");
        QCOMPARE(editor.page().elements.size(), 2U);
    }

    void aFileIsFoundByTheBytesOfItsName()
    {
        const QTemporaryDir folder;
        // Qt could not remove such names.
        const auto tidy = qScopeGuard([&] { std::filesystem::remove_all(folder.path().toStdString()); });
        const std::string start = folder.path().toStdString() + "/caf\xe9 #1";
        writeFile(start + ".png", ringPng().bytes);
        writeFile(start + ".json", writeNative(laneWithASecret()));
        const QByteArray path = folder.path().toUtf8();
        for (const QByteArray& url :
             {QByteArray("file://" + path + "/caf%E9%20%231"), QByteArray("file://localhost" + path + "/caf\xe9 #1")}) {
            const ForeignUrls data("# A comment\r\n" + url + ".png\r\n" + url + ".json\r\n");
            QCOMPARE(diagramFilesIn(data).size(), 1U);
            QCOMPARE(diagramFilesIn(data).front().native(), start + ".json");
            Editor editor;
            insert(editor, data, view);
            QCOMPARE(editor.page().elements.size(), 3U);
            QCOMPARE(editor.page().elements[0].kind(), Kind::Image);
        }
    }

    void severalFilesAtOnceAreOneStep()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("ring.png"), ringPng().bytes);
        const QUrl url = QUrl::fromLocalFile(folder.filePath("ring.png"));
        QMimeData data;
        data.setUrls({url, url, url});
        Editor editor;
        insert(editor, data, view);
        insert(editor, data, view);
        QCOMPARE(editor.page().elements.size(), 6U);
        editor.undo();
        QCOMPARE(editor.page().elements.size(), 3U);
    }

    void theClipboardHoldsNothingThatIsOutOfSight()
    {
        Editor editor;
        editor.open(laneWithASecret());
        editor.select({0});
        const auto data = mimeDataOf(editor);
        VERIFY_CONTAINS(data->data(diagramMimeType).toStdString(), "Inside");
        VERIFY_CONTAINS(data->data(svgMimeType).toStdString(), "Inside");
        for (const QString& format : data->formats())
            QVERIFY2(!data->data(format).contains("Secret"), qPrintable(format));
    }
};

NEARSIDE_TEST(PastingTest)
#include "pasting_test.moc"
