#include "core/encoding/inflate.h"
#include "core/pictures/png_chunks.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;
using namespace std::string_literals;

class PngChunksTest : public QObject {
    Q_OBJECT

    static std::string pngWith(const std::string& type, const std::string& data)
    {
        return "\x89PNG\r\n\x1a\n\0\0\0\1IDATx....\0\0\0"s + static_cast<char>(data.size()) + type + data + "....";
    }

private slots:
    void readsEveryKindOfText()
    {
        for (const std::string& png :
             {pngWith("tEXt", "key\0words"s), pngWith("zTXt", "key\0\0"s + deflated("words", Packing::Zlib)),
              pngWith("zTXt", "key\0\0"s + deflated("words", Packing::Raw)), pngWith("iTXt", "key\0\0\0en\0\0words"s),
              pngWith("iTXt", "key\0\1\0\0\0"s + deflated("words", Packing::Zlib))}) {
            QVERIFY(isPng(png));
            const auto chunks = pngChunksOf(png);
            QCOMPARE(chunks.size(), 2U);
            QCOMPARE(chunks[0].keyword(), "");
            QCOMPARE(chunks[1].keyword(), "key");
            QCOMPARE(chunks[1].text(), "words");
        }
    }

    void aCutChunkKeepsItsName()
    {
        const std::string png = pngWith("tEXt", "key\0words"s);
        const PngChunk chunk = pngChunksOf(std::string_view(png).substr(0, png.size() - 6)).back();
        QCOMPARE(chunk.keyword(), "key");
        VERIFY_CONTAINS(errorFrom([&] { return chunk.text(); }), "ends too soon");
    }
};
NEARSIDE_TEST(PngChunksTest)

#include "png_chunks_test.moc"
