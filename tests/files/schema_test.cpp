#include "core/base/json_writer.h"
#include "core/files/style_json.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace nearside;
using namespace nearside::testing;

class SchemaTest : public QObject {
    Q_OBJECT

    const QString schemaPath_ = sourcePath("resources/nearside.schema.json");

    /// The names of those files that the schema rejects, by Python's jsonschema.
    QStringList rejectedAmong(const QStringList& paths) const
    {
        QStringList arguments{"-W", "ignore", "-m", "jsonschema", "--output", "pretty", schemaPath_};
        for (const QString& path : paths)
            arguments << "--instance" << path;
        QProcess python;
        python.start("/usr/bin/python3", arguments);
        python.waitForFinished(-1);
        const QString report = python.readAllStandardOutput();
        QStringList rejected = paths;
        rejected.removeIf([&](const QString& path) { return report.contains("[SUCCESS]===(" + path + ')'); });
        return rejected;
    }

private slots:
    void fixturesAndExamplesAreValid()
    {
        QStringList paths;
        for (const char* folder : {"tests/files/fixtures", "resources/examples"})
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.nearside.json"}))
                paths << file.filePath();
        QVERIFY(paths.size() >= 2);
        QCOMPARE(rejectedAmong(paths), QStringList());
    }

    void badFilesAreNot()
    {
        const auto faults = std::to_array<std::array<const char*, 2>>({{"'version': 1", "'version': 3"},
                                                                       {"'id':'blob',", ""},
                                                                       {"'type':'path'", "'type':'blob'"},
                                                                       {"'x':500,'y':300", "'x':500"},
                                                                       {"'x':500", "'x':5e9"},
                                                                       {"'width':40", "'width':-40"},
                                                                       {"#112233", "#11223"},
                                                                       {"dash-dot", "wavy"},
                                                                       {"'text':'yes'", "'text':7"},
                                                                       {"'from':3", "'from':-3"},
                                                                       {"'faces'", "'sides'"},
                                                                       {"data:image", "file:image"}});
        const QString good = sourcePath("tests/files/fixtures/version-1.nearside.json");
        const QTemporaryDir folder;
        QStringList bad;
        for (const auto& [right, wrong] : faults) {
            std::string text = contentsOf(good);
            text.replace(text.find(doubleQuoted(right)), std::strlen(right), doubleQuoted(wrong));
            writeTo(bad.emplace_back(folder.filePath(QString::number(bad.size()))), text);
        }
        QCOMPARE(rejectedAmong(bad + QStringList{good}), bad);
    }

    void styleFieldsAgreeWithTheCode()
    {
        const QJsonValue definitions = QJsonDocument::fromJson(contentsOf(schemaPath_).c_str())["$defs"];
        QJsonObject fields = definitions["style"]["properties"].toObject();
        forEachStyleField([&]<class Field>(std::string_view name, Field Style::* field) {
            const QJsonValue rule = fields.take(QString::fromUtf8(name));
            std::string usual;
            if constexpr (std::is_same_v<Field, DashPattern>)
                JsonWriter(usual).beginArray().array(Style{}.*field).endArray();
            else
                JsonWriter(usual).array(std::array{Style{}.*field});
            QCOMPARE(rule["default"], QJsonDocument::fromJson(usual.c_str())[0]);
            if constexpr (std::is_same_v<Field, double>) {
                QCOMPARE(rule["minimum"].toDouble(), rangeOf(field).least);
                QCOMPARE(rule["maximum"].toDouble(), rangeOf(field).most);
            } else if constexpr (Named<Field>) {
                const QString shared = rule["$ref"].toString().section('/', -1);
                const QVariant names = (shared.isEmpty() ? rule : definitions[shared])["enum"].toVariant();
                QCOMPARE(names.toStringList().join(", ").toStdString(), listOfNames<Field>());
            }
        });
        QCOMPARE(fields.keys(), QStringList());
    }

    void theManualNamesEveryStyleFieldAndMarksTheLaterOnes()
    {
        const std::string manual = contentsOf(sourcePath("docs/file-format.md"));
        const std::size_t start = manual.find("### Style");
        const std::string section = manual.substr(start, manual.find("\n#", start) - start);
        forEachStyleProperty([&](std::string_view name, auto, const StyleRules& rules) {
            const std::string key = '`' + std::string(name) + '`';
            QVERIFY2(section.find(key) != std::string::npos, key.c_str());
            QVERIFY2((section.find(key + " ²") != std::string::npos) == (rules.since == 2), key.c_str());
        });
    }
};
NEARSIDE_TEST(SchemaTest)

#include "schema_test.moc"
