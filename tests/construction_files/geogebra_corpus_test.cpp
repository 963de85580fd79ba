#include "core/formats/geogebra/archive.h"
#include "tests/construction_files/opened.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QXmlStreamReader>

using namespace nearside;
using namespace nearside::testing;

/// Real files, against the coordinates that they hold, which are read here without the reader's help.
class GeogebraCorpusTest : public QObject {
    Q_OBJECT

    struct Saved {
        std::map<std::string, Point> points;
        std::set<std::string> made; ///< By a command or an expression.
        std::set<std::string> labels;
    };

    static Saved savedIn(const std::string& bytes)
    {
        Saved saved;
        QXmlStreamReader xml(QByteArray::fromStdString(geogebra::Archive(bytes).read("geogebra.xml").value()));
        std::string point;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QXmlStreamAttributes attributes = xml.attributes();
            const std::string label = attributes.value("label").toString().toStdString();
            const auto number = [&](const char* key) { return attributes.value(key).toDouble(); };
            if (xml.name() == u"element") {
                saved.labels.insert(label);
                point = attributes.value("type") == u"point" ? label : "";
            } else if (xml.name() == u"coords" && !point.empty()) {
                saved.points[point] = {number("x") / number("z"), number("y") / number("z")};
            } else if (xml.name() == u"expression") {
                saved.made.insert(label);
            } else if (xml.name() == u"output") {
                for (const QXmlStreamAttribute& output : attributes)
                    saved.made.insert(output.value().toString().toStdString());
            }
        }
        return saved;
    }

private slots:
    void eachPointIsWorkedOutWhereItWasSaved_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(corpusPath("geogebra")).entryInfoList({"*.ggb"});
        if (files.empty())
            QSKIP("There is no corpus here");
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void eachPointIsWorkedOutWhereItWasSaved()
    {
        QFETCH(const QString, path);
        const Saved saved = savedIn(contentsOf(path));
        const Opened file(contentsOf(path));
        QCOMPARE(file.notes(), "");
        for (const std::string& label : saved.labels)
            QVERIFY2(file.has(label), label.c_str());

        QVERIFY(
            exportBytes(file.reading.document, *exportFormatFor(FilePath(QString("a.png")))).starts_with("\x89PNG"));

        Rect bounds;
        for (const auto& [label, point] : saved.points)
            bounds = bounds.united(point);
        const double tolerance = 1e-6 * std::max(bounds.width(), bounds.height());
        const Opened asScript(scriptOf(file.reading.document, nullptr, {.whole = true}));
        QCOMPARE(asScript.count(), file.count());
        for (const auto& [label, point] : saved.points) {
            QVERIFY2(file.body(label).isFreePoint() != saved.made.contains(label), label.c_str());
            for (const Opened* each : {&file, &asScript}) {
                const plane::Value value = (each->has(label) ? each : &file)->value(label);
                QVERIFY2(value.exists() && value.as<Point>()->near(point, tolerance), label.c_str());
            }
        }
    }
};
NEARSIDE_TEST(GeogebraCorpusTest)

#include "geogebra_corpus_test.moc"
