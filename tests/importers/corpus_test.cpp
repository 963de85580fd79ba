#include "core/files/native.h"
#include "core/formats/export.h"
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
                if (const auto* table = element.as<TableBody>()) // The facts count its rows and cells too.
                    contents.elements +=
                        static_cast<int>(table->partCount() + (table->columns.size() > 1 ? table->rows.size() : 0));
                contents.text += element.text() + '\n';
                if (const auto* line = element.as<LineBody>())
                    contents.gluedEnds +=
                        int{line->glue(End::Start).has_value()} + int{line->glue(End::Finish).has_value()};
            }
        }
        return contents;
    }

    /// Its kind, its shape, what it is glued to and its words. A shape's further labels become texts of their own.
    static QString essenceOf(const Element& element)
    {
        std::string essence = std::to_string(static_cast<int>(element.kind()));
        if (const auto* shape = element.as<ShapeBody>())
            essence += ' ' + shape->shape;
        if (const auto* line = element.as<LineBody>())
            for (const End end : {End::Start, End::Finish})
                essence += " to " + line->glue(end).value_or(Glue{}).element;
        if (element.isCompound())
            essence += ' ' + element.text();
        if (!element.extras->labels.empty())
            essence += ' ' + (element.kind() == Kind::Line ? element.text() : element.extras->labels.front().text());
        return QString::fromStdString(essence).simplified();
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

    void comesBackFromDrawio_data() { addDiagrams(); }
    void comesBackFromDrawio()
    {
        QFETCH(const QJsonObject, facts);
        const Document document = loadDiagram(corpusPath(facts["file"].toString())).document;
        const Document back = readDiagram(exportBytes(document, *exportFormatFor(".drawio"), {.whole = true})).document;
        QCOMPARE(back.pages.size(), document.pages.size());
        for (std::size_t page = 0; page < back.pages.size(); ++page) {
            for (const Element& element : document.pages[page].elements.all()) {
                const Element* twin = back.pages[page].elements.find(element.id);
                QVERIFY2(twin, element.id.c_str());
                QCOMPARE(essenceOf(*twin), essenceOf(element));
            }
        }
    }
};

NEARSIDE_TEST(CorpusTest)

#include "corpus_test.moc"
