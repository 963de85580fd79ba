#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/encoding/inflate.h"
#include "core/files/native.h"
#include "tests/importers/imported.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

/// What holds for every reader of another editor's files.
class ForeignFileTest : public QObject {
    Q_OBJECT

    static void addFixtures()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"sketch.excalidraw", "plan.canvas", "flow.dia", "uml.dia", "steps.dmo"})
            QTest::newRow(name) << name;
    }

    static std::string errorIn(const std::string& bytes)
    {
        return errorFrom([&] { return readDiagram(bytes); });
    }

    static std::string withFirst(const QString& name, std::string_view part, std::string_view replacement)
    {
        std::string bytes = fixture(name);
        return bytes.replace(bytes.find(part), part.size(), replacement);
    }

private slots:
    void survivesSaving_data() { addFixtures(); }
    void survivesSaving()
    {
        QFETCH(const QString, name);
        const Reading reading = readDiagram(fixture(name));
        QVERIFY(reading.imported);
        QVERIFY(readDiagram(writeNative(reading.document)).document == reading.document);
    }

    void reportsProgressAndCanBeCancelled_data() { addFixtures(); }
    void reportsProgressAndCanBeCancelled()
    {
        QFETCH(const QString, name);
        Progress progress;
        const ProgressScope scope(progress);
        std::ignore = readDiagram(fixture(name));
        QCOMPARE_GT(progress.fraction.load(), 0.6);
        progress.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = readDiagram(fixture(name)));
    }

    void readsTheSameFromWindows_data() { addFixtures(); }
    void readsTheSameFromWindows()
    {
        QFETCH(const QString, name);
        const QByteArray saved = "\xef\xbb\xbf" + QByteArray::fromStdString(fixture(name)).replace("\n", "\r\n");
        QVERIFY(readDiagram(saved.toStdString()).document == readDiagram(fixture(name)).document);
    }

    void saysWhenItIsCutOff_data() { addFixtures(); }
    void saysWhenItIsCutOff()
    {
        QFETCH(const QString, name);
        const std::string bytes = fixture(name);
        for (std::size_t size = 150; size + 3 < bytes.size(); size += 97) {
            VERIFY_CONTAINS(errorIn(bytes.substr(0, size)), "line ");
            VERIFY_CONTAINS(errorIn(bytes.substr(0, size)), "ends too soon");
        }
    }

    void refusesWhatIsPastTheLimits()
    {
        const std::string deep = std::string(300, '[') + std::string(300, ']');
        VERIFY_CONTAINS(errorIn(withFirst("sketch.excalidraw", "105", deep)), "nesting");
        VERIFY_CONTAINS(
            errorIn(withFirst("flow.dia", "<dia:diagram ", "<!DOCTYPE diagram [<!ENTITY a 'b'>]><dia:diagram ")),
            "entit");
    }

    void aGzippedFileSaysWhenItIsCutOff()
    {
        VERIFY_CONTAINS(errorIn(deflated(fixture("flow.dia"), Packing::Gzip).substr(0, 200)), "ends too soon");
    }

    void ourOwnFilesAreNeverClaimed()
    {
        for (const std::string lure :
             {"'type':'excalidraw'", "'nodes':[{'type':'text','x':0}]", "'s':{'oType':'Stack'}"})
            QVERIFY(!readDiagram(doubleQuoted('{' + lure + ",'format':'nearside','version':1,'pages':[{}]}")).imported);
    }

    void otherJsonStaysAnError()
    {
        for (const char* json : {"{'metadata':{}}", "{'type':'module','exports':[]}", "{'nodes':[],'links':[]}",
                                 "{'nodes':[{'id':'a','x':1,'y':2}],'edges':[]}", "{'c':1,'s':{},'m':3}",
                                 "{'nodes':[{'id':'a','type':'group','position':{'x':1,'y':2}}],'edges':[]}",
                                 "{'data':{'type':'excalidraw'}}", "{'type':'excalidraw'}"})
            QVERIFY2(!errorIn(doubleQuoted(json)).empty(), json);
    }
};

NEARSIDE_TEST(ForeignFileTest)

#include "foreign_file_test.moc"
