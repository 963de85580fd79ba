#include "core/files/inflate.h"
#include "core/formats/drawio/wrapping.h"
#include "core/formats/import.h"
#include "tests/drawio/samples.h"

#include <QtEndian>

using namespace nearside;
using namespace nearside::testing;
using namespace std::string_literals;

namespace {

std::string fileWith(const std::string& page)
{
    return "<mxfile><diagram name='Page 1'>" + page + "</diagram></mxfile>";
}

std::string pngWith(const std::string& type, const std::string& data)
{
    const quint32 size = qToBigEndian(static_cast<quint32>(data.size()));
    return "\x89PNG\r\n\x1a\n"s + std::string(reinterpret_cast<const char*>(&size), 4) + type + data + "....";
}

const std::string plainPage = model(vertex("a", {10, 20, 120, 60}, "", valued("Щи 100% + <b>")));

std::vector<std::string> everyWrapping()
{
    const std::string packedFile = fileWith(drawio::packed(plainPage));
    const std::string encoded = drawio::percentEncoded(fileWith(plainPage));
    return {plainPage,
            fileWith(plainPage),
            packedFile,
            "\xef\xbb\xbf<?xml version='1.0'?>\r\n" + packedFile,
            drawio::percentEncoded(plainPage),
            "<svg content=\"" + QString::fromStdString(packedFile).toHtmlEscaped().toStdString() + "\"><g/></svg>",
            pngWith("tEXt", "mxfile\0"s + encoded),
            pngWith("zTXt", "mxGraphModel\0\0"s + deflated(encoded, Packing::Raw))};
}

} // namespace

class WrappingTest : public QObject {
    Q_OBJECT

private slots:
    void everyWrappingGivesTheSameDiagram()
    {
        const Imported plain(plainPage);
        QCOMPARE(plain["a"].text(), "Щи 100% + <b>");
        QVERIFY(plain.reading.imported);
        for (const std::string& bytes : everyWrapping())
            QVERIFY2(readDiagram(bytes).document == plain.reading.document, bytes.c_str());
    }

    void leavesOtherFilesAlone()
    {
        for (const std::string& bytes :
             {"<svg><text>mxfile</text></svg>"s, pngWith("tEXt", "Title\0mxfile"s), "{}"s, "<diagram/>"s, ""s})
            QVERIFY2(!isDrawio(bytes), bytes.c_str());
    }

    void everyCutIsAnError()
    {
        constexpr std::size_t pngChecksum = 4;
        for (const std::string& bytes : everyWrapping())
            for (std::size_t size = 0; size + pngChecksum < bytes.size(); size += 7)
                QVERIFY2(!errorFrom([&] { return readDrawio(bytes.substr(0, size)); }).empty(),
                         bytes.substr(0, size).c_str());
    }

    void pagesKeepTheirNamesAndTheirOwnIds()
    {
        const std::string page = model(vertex("a", {0, 0, 9, 9}) + vertex("b", {50, 0, 9, 9}) + edge("e", "a", "b"));
        const Reading reading = readDrawio("<mxfile><diagram name='One'>" + page + "</diagram><diagram>" + page +
                                           "</diagram><diagram/></mxfile>");
        const auto& pages = reading.document.pages;
        QCOMPARE(pages.size(), 3U);
        QCOMPARE(pages[0].header.name, "One");
        QCOMPARE(pages[1].header.name, "Page 2");
        const Element& line = pages[1].elements[pages[1].backToFront().back()];
        QVERIFY(pages[1].elements.find(line.as<LineBody>()->glue(End::Finish)->element));
        QVERIFY(reading.notes.empty());
    }

    void faultsHaveAPlaceAndACause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* name, const std::string& bytes, const char* message) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << QByteArray(message);
        };
        const auto within = [](int id, int parent) {
            return vertex("c" + std::to_string(id), {}, "", "parent='c" + std::to_string(parent) + "'");
        };
        std::string chain;
        for (int i = 0; i < 300; ++i)
            chain += within(i + 1, i);
        row("no page", "<mxfile/>", "line 1, column 9: the file holds no diagram");
        row("entity", "<!DOCTYPE mxfile [<!ENTITY e 'x'>]>" + fileWith(plainPage), "declares XML entities");
        row("packed entity", fileWith(drawio::packed("<!DOCTYPE a [<!ENTITY e 'x'>]>" + plainPage)), "declares XML");
        row("cut stream", fileWith(drawio::packed(plainPage).substr(0, 40)), "the compressed data ends too soon");
        row("no stream", fileWith("just words"), "within the packed page \"Page 1\": the compressed data");
        row("no number", model(cellOf("a", "", "vertex='1'", "x='NaN'>")), "\"x\" is \"NaN\"");
        row("too far", model(cellOf("a", "", "vertex='1'", "y='2e9'>")), "within ±1e9");
        row("ring", model(within(3, 1) + within(1, 2) + within(2, 1)), "lies within itself");
        row("own parent", model(within(1, 1)), "cell \"c1\" lies within itself");
        row("deep cells", model(chain), "nesting of cells is deeper than 256");
        row("deep label", model(vertex("a", {}, "html=1", valued(QByteArray("<b>").repeated(300).toStdString()))),
            "a label's nesting is deeper than 256");
        row("bad stencil", model(vertex("a", {}, "shape=stencil(AAAA)")), "its packed outline: the compressed data");
    }

    void faultsHaveAPlaceAndACause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, message);
        VERIFY_CONTAINS(errorFrom([&] { return readDiagram(bytes.toStdString()); }), message.toStdString());
    }

    void allThatAFileUnpacksSharesOneLimit()
    {
        drawio::Unpacker unpacker;
        const std::string page = drawio::packed(plainPage);
        unpacker.charge(limits::inflatedBytes - drawio::percentEncoded(plainPage).size());
        QCOMPARE(unpacker.unpack(page).name, "mxGraphModel");
        VERIFY_CONTAINS(errorFrom([&] { return unpacker.unpack(page); }), "inflates past the limit of 256 MB");
    }

    void placeholdersCannotSwellPastTheLimit()
    {
        const std::string object = "<object id='a' placeholders='1' big='" + std::string(1 << 20, 'x') + "' label='" +
                                   QByteArray("%big%").repeated(300).toStdString() + "'><mxCell vertex='1'/></object>";
        VERIFY_CONTAINS(errorFrom([&] { return readDrawio(model(object)); }), "inflates past the limit of 256 MB");
    }
};
NEARSIDE_TEST(WrappingTest)

#include "wrapping_test.moc"
