#include "core/base/json_reader.h"
#include "core/base/json_syntax.h"
#include "core/base/json_writer.h"
#include "core/base/notes.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void faultsHaveAPlaceAndACause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& message) {
            QTest::newRow(name) << text << message;
        };
        row("empty", " \n", "the file is empty");
        row("cut off", "{\"a\":[1,\n2]", "line 2, column 3: the file ends too soon");
        row("cut at a brace", "{\"a\":[{}", "line 1, column 9: the file ends too soon");
        row("open string", "{\"я\":\"b\n}", "line 1, column 8: a string lacks its closing quote");
        row("no comma", "[\n{}\n{}]", "line 3, column 1: a comma");
        row("extra comma", "[1,\n]", "line 1, column 3: there is a comma too many");
        row("wrong bracket", "{\"a\":[1}}", "line 1, column 8: this } closes nothing");
        row("trailing text", "{}\n{}", "line 2, column 1: there is more text");
        row("fenced", "```json\n{}\n```", "line 1, column 1: this is not JSON");
        row("not finite", "[1e999]", "line 1, column 2: expected a string, a finite number");
        row("latin-1", "[\"caf\xe9\"]", "line 1, column 6: the text is not UTF-8");
        row("conflict", "[\n<<<<<<< HEAD\n1\n]", "line 2, column 1: the file holds git's conflict markers");
        row("deep", QByteArray(100'000, '[') + QByteArray(100'000, ']'), "column 257: the nesting is deeper than 256");
    }

    void faultsHaveAPlaceAndACause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, message);
        VERIFY_CONTAINS(errorFrom([&] { checkJson(text.toStdString()); }), message.toStdString());
    }

    void nestingUpToTheLimitIsFine()
    {
        QCOMPARE(errorFrom([] { checkJson(std::string(256, '[') + "1" + std::string(256, ']')); }), "");
    }

    void keptValuesKeepTheirSpelling()
    {
        std::string kept;
        JsonValue::parse("\xef\xbb\xbf{ \"a\" : [ 12345678901234567890123, null ],\r\n\"b\":{\"c\":\"\\u0041\" } }",
                         [&](JsonValue top) {
                             QCOMPARE(top.peek("missing"), std::nullopt);
                             top.forEachField([&](std::string_view key, JsonValue value) { value.keepIn(kept, key); });
                         });
        QCOMPARE(kept, R"("a":[12345678901234567890123,null],"b":{"c":"\u0041"})");
    }

    void writerEscapesAndRefusesNaN()
    {
        std::string text;
        JsonWriter(text)
            .beginArray()
            .value("\"a\"\\\n\x01я")
            .value(-0.0)
            .value(true)
            .value(Color::rgb(0x12ab00).faded(0.5))
            .endArray();
        QCOMPARE(text, doubleQuoted("['\\'a\\'\\\\\\n\\u0001я',0,true,'#12ab0080']"));
        VERIFY_CONTAINS(errorFrom([&] { JsonWriter(text).value(qQNaN()); }), "not finite");
    }

    void notesCountByKind()
    {
        Notes notes;
        for (const char* example : {"a", "a", "b", "c", "d", "e"})
            notes.add("Odd shapes", example);
        notes.add("Shadows");
        QCOMPARE(notes.lines(), (std::vector<std::string>{R"(Odd shapes: 6 ("a", "b", "c", …))", "Shadows: 1"}));
    }
};
NEARSIDE_TEST(JsonTest)

#include "json_test.moc"
