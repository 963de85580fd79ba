#include "core/files/native.h"
#include "core/formats/import.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace nearside;
using namespace nearside::testing;

/// Holds every reader to what the corpus's `facts.jsonl` says of other people's files.
class CorpusTest : public QObject {
    Q_OBJECT

    struct Contents {
        int elements = 0;
        int gluedEnds = 0;
        std::string text;
    };

    static Contents tally(const Document& document)
    {
        Contents contents;
        for (const Page& page : document.pages) {
            for (const Element& element : page.elements.all()) {
                ++contents.elements;
                contents.text += element.text() + '\n';
                if (const auto* line = element.as<LineBody>())
                    contents.gluedEnds +=
                        int{line->glue(End::Start).has_value()} + int{line->glue(End::Finish).has_value()};
            }
        }
        return contents;
    }

    static void addDiagrams()
    {
        if (!QFile::exists(corpusPath("facts.jsonl")))
            QSKIP("There is no corpus here");
        QTest::addColumn<QJsonObject>("facts");
        for (const QByteArray& line : QByteArray::fromStdString(contentsOf(corpusPath("facts.jsonl"))).split('\n'))
            if (const QJsonObject facts = QJsonDocument::fromJson(line).object(); facts.contains("pages"))
                QTest::newRow(qPrintable(facts["file"].toString())) << facts;
    }

private slots:
    void opensWholeAndSurvivesSaving_data() { addDiagrams(); }
    void opensWholeAndSurvivesSaving()
    {
        QFETCH(const QJsonObject, facts);
        Reading reading;
        QCOMPARE(errorFrom([&] { reading = loadDiagram(corpusPath(facts["file"].toString())); }), "");
        QVERIFY(reading.imported);
        QCOMPARE(std::ssize(reading.document.pages), facts["pages"].toInt());

        const Contents contents = tally(reading.document);
        QCOMPARE_GE(contents.elements, 0.95 * (facts["shapes"].toInt() + facts["connectors"].toInt()));
        QCOMPARE_GE(contents.gluedEnds, 0.95 * facts["glued"].toInt());
        QStringList missing;
        for (const QVariant& word : facts["words"].toArray().toVariantList())
            if (contents.text.find(word.toString().toStdString()) == std::string::npos)
                missing.append(word.toString());
        QCOMPARE(missing.join(' '), "");

        const std::string saved = writeNative(reading.document);
        const Reading reloaded = readDiagram(saved);
        QVERIFY(reloaded.notes.empty());
        QVERIFY(reloaded.document == reading.document);
        QVERIFY(writeNative(reloaded.document) == saved);
    }
};

NEARSIDE_TEST(CorpusTest)

#include "corpus_test.moc"
