#include "core/encoding/inflate.h"
#include "core/formats/drawio/wrapping.h"
#include "core/formats/import.h"
#include "tests/drawio/samples.h"

#include <QJsonDocument>
#include <QJsonObject>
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

std::string viewerWith(const QString& key, const std::string& value)
{
    const QByteArray json = QJsonDocument(QJsonObject{{"nav", true}, {key, QString::fromStdString(value)}}).toJson();
    return "<div class=\"mxgraph\" data-mxgraph=\"" + QString(json).toHtmlEscaped().toStdString() + "\"></div>";
}

std::string pdfWith(const std::string& keys, const std::string& data)
{
    return "%PDF-1.7\n1 0 obj\n<< " + keys + " >>\nstream\n" + deflated(data, Packing::Zlib) + "\nendstream\n";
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

    void exportsGiveTheSameDiagram()
    {
        const std::string file = fileWith(plainPage);
        const std::string encoded = drawio::percentEncoded(file);
        const std::string link =
            "https://viewer.diagrams.net/?nav=1#R" + drawio::percentEncoded(drawio::packed(plainPage));
        std::string inHex = "FEFF";
        for (const char c : encoded)
            inHex += "00" + QByteArray(1, c).toHex().toStdString();
        const Document plain = readDrawio(plainPage).document;
        for (const std::string& bytes :
             {"<!--[if IE]><meta><![endif]-->\r\n<!DOCTYPE html><html><meta charset=utf-8>" + viewerWith("xml", file),
              "\xef\xbb\xbf<!doctype html><script>a<b</script>" +
                  viewerWith("xml", fileWith(drawio::packed(plainPage))),
              viewerWith("xml", plainPage),
              "<html><DIV class=mxgraph><div style='overflow:hidden'>" + drawio::packed(plainPage) + "</div></DIV>",
              "<iframe src='" + link + "'></iframe>", link + "\n", "<diagram name='Page 1'>" + plainPage + "</diagram>",
              "<svg content='" + QByteArray::fromStdString(encoded).toBase64().toStdString() + "'/>",
              "%PDF-1.4\n<< /Subject (" + encoded + ") >>", pdfWith("/Type /ObjStm", "<< /Subject <" + inHex + "> >>"),
              pdfWith("/Type /EmbeddedFile /Subtype /application#2Fvnd.jgraph.mxfile", file)})
            QVERIFY2(readDiagram(bytes).document == plain, bytes.c_str());
    }

    void eachDiagramOnAWebPageIsAPage()
    {
        const std::string html = viewerWith("xml", fileWith(plainPage)) + viewerWith("xml", model(vertex("b", {})));
        QCOMPARE(readDiagram(html).document.pages.size(), 2U);
    }

    void leavesOtherFilesAlone()
    {
        for (const std::string& bytes :
             {"<svg><text>mxfile</text></svg>"s, pngWith("tEXt", "Title\0mxfile"s), "{}"s, "<diagram/>"s, ""s,
              "<html><div>mxgraph</div>"s, "[\"<div class=mxgraph>\"]"s, pdfWith("/Type /ObjStm", "/Subject (A)")})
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
        row("too far", model(cellOf("a", "", "vertex='1'", "y='2e9'>")), "within ±1e9");
        row("deep cells", model(chain), "nesting of cells is deeper than 256");
        row("linked", viewerWith("url", "plan.drawio"), "draw.io's HTML export: the page has only its address");
        row("cut page", viewerWith("xml", plainPage).substr(0, 200), "draw.io's HTML export: it is cut off or damaged");
    }

    void faultsHaveAPlaceAndACause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, message);
        VERIFY_CONTAINS(errorFrom([&] { return readDiagram(bytes.toStdString()); }), message.toStdString());
    }

    void oneOddCellCostsNoOther()
    {
        const auto within = [](const std::string& id, const std::string& parent) {
            return vertex(id, {}, "", "parent='" + parent + "'");
        };
        for (const auto& [odd, count, note] :
             {std::tuple(cellOf("a", "", "vertex='1'", "x='NaN' width='10px'>"), 2U,
                         "no plain number, read as draw.io does: 2"),
              {cellOf("a", "", "vertex='1'", "y='1e300'>") + edge("e", "a", "sound"), 1,
               "Damaged cells, left out (line 1, column"},
              {edge("e", "sound", "sound", "", {{3e9, 0}, {0, 0}}), 1, "cell \"e\": it does not lie within ±1e9"},
              {within("c", "a") + within("a", "b") + within("b", "a"), 4, "lie within themselves, put on the page: 1"},
              {within("a", "a"), 2, "lie within themselves"},
              {vertex("a", {}, "html=1", valued(QByteArray("<b>").repeated(3000).toStdString() + "deep")), 2, ""},
              {vertex("a", {}, "shape=stencil(AAAA)"), 2, "Packed outlines that could not be read: 1"},
              {vertex("a", {}, "image;image=data:image/png,iVBORw0KGgoAAAAN"), 2, "Pictures that could not be read: 1"},
              {vertex("a", {}, "image=data:,"), 2, "Pictures that could not be read: 1"}}) {
            const Imported page(model(odd + vertex("sound", {0, 0, 9, 9}, "", valued("Sound"))));
            QCOMPARE(page["sound"].text(), "Sound");
            QCOMPARE(page.scene.page().elements.size(), count);
            VERIFY_CONTAINS(page.notes(), note);
        }
    }

    void aStrayAmpersandCostsNothing()
    {
        const Imported file("<mxGraphModel><root><mxCell id='0'/><mxCell id='1' parent='0'/><mxCell id='a' value='R&D' "
                            "vertex='1' parent='1'><mxGeometry width='90' height='40' as='geometry'/></mxCell></root>"
                            "</mxGraphModel>");
        QCOMPARE(file.reading.document.pages[0].elements.find("a")->text(), "R&D");
        QVERIFY(!file.reading.notes.empty());
    }

    void aDamagedPageCostsNoOther()
    {
        const std::string sound = drawio::packed(plainPage);
        const Imported file("<mxfile><diagram name='Cut'>" + sound.substr(0, 40) + "</diagram><diagram>" + sound +
                            "</diagram></mxfile>");
        const auto& pages = file.reading.document.pages;
        QCOMPARE(pages.size(), 2U);
        QCOMPARE(pages[0].header.name, "Cut");
        QVERIFY(pages[1].elements.find("a"));
        VERIFY_CONTAINS(file.notes(), "page \"Cut\": the compressed data ends too soon");
    }

    void allThatAFileUnpacksSharesOneLimit()
    {
        Notes notes;
        drawio::Unpacker unpacker(notes);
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
