#include "core/encoding/inflate.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class InflateTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatOtherProgramsPack()
    {
        const auto bytes = [](const char* hex) { return QByteArray::fromHex(hex).toStdString(); };
        QCOMPARE(inflated(bytes("cb48cdc9c90700"), Packing::Raw), "hello");
        QCOMPARE(inflated(bytes("789ccb48cdc9c90700062c0215"), Packing::Zlib), "hello");
        const std::string gzip = bytes("1f8b0800000000000003cb48cdc9c9070086a6103605000000");
        QVERIFY(isGzip(gzip));
        QCOMPARE(inflated(gzip, Packing::Gzip), "hello");
    }

    void everyCutIsAnError()
    {
        for (const Packing packing : {Packing::Raw, Packing::Zlib, Packing::Gzip}) {
            const std::string text(100'000, 'a');
            const std::string packed = deflated(text, packing);
            QCOMPARE(inflated(packed, packing), text);
            for (std::size_t size = 0; size < packed.size(); ++size)
                VERIFY_CONTAINS(errorFrom([&] { return inflated(packed.substr(0, size), packing); }), "ends too soon");
        }
    }

    void damageIsAnError()
    {
        std::string packed = deflated("hello", Packing::Zlib);
        packed.back() ^= 1;
        VERIFY_CONTAINS(errorFrom([&] { return inflated(packed, Packing::Zlib); }), "damaged");
    }

    void stopsAtTheLimit()
    {
        const std::string packed = deflated(std::string(1000, 'a'), Packing::Raw);
        QCOMPARE(inflated(packed, Packing::Raw, 1000).size(), 1000U);
        VERIFY_CONTAINS(errorFrom([&] { return inflated(packed, Packing::Raw, 999); }), "inflates past");
    }
};
NEARSIDE_TEST(InflateTest)

#include "inflate_test.moc"
