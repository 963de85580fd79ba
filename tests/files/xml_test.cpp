#include "core/encoding/xml.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class XmlTest : public QObject {
    Q_OBJECT

private slots:
    void readsATree()
    {
        const XmlNode root =
            parseXml("\n<?xml version='1.0'?><!DOCTYPE a><d:a>\r\n<b x='1.5' l:y='&lt;я'>t<![CDATA[<]]></b></d:a>");
        QCOMPARE(root.name, "a");
        QVERIFY(!root.child("c"));
        const XmlNode& child = *root.child("b");
        QCOMPARE(child.number("x"), 1.5);
        QCOMPARE(child.number("z", 7), 7.0);
        QCOMPARE(*child.attribute("l:y"), "<я");
        QCOMPARE(child.text, "t<");
        VERIFY_CONTAINS(errorFrom([&] { return child.number("l:y"); }), "line 3, column 23: \"l:y\" is");
    }

    void faultsHaveAPlaceAndACause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& message) {
            QTest::newRow(name) << text << message;
        };
        row("empty", "", "line 1, column 1: the file ends too soon");
        row("cut off", "<a>\n<b>", "line 2, column 3: the file ends too soon");
        row("crossed", "<a><b></a>", "line 1, column 10: the XML is damaged");
        row("conflict", "<a>\n<b/>\n<<<<<<< HEAD\n</a>", "line 3, column 1: the file holds git's conflict markers");
        row("entity", "<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", "declares XML entities");
        row("parameter entity", "<!DOCTYPE a [<!ENTITY % e 'x'>]><a/>", "declares XML entities");
        row("outside entity", "<!DOCTYPE a SYSTEM 'a.dtd'><a>&e;</a>", "is unknown");
        row("deep", QByteArray("<a>").repeated(257) + QByteArray("</a>").repeated(257), "deeper than 256");
    }

    void faultsHaveAPlaceAndACause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, message);
        VERIFY_CONTAINS(errorFrom([&] { return parseXml(text.toStdString()); }), message.toStdString());
    }

    void nestsToTheLimit()
    {
        QCOMPARE(parseXml((QByteArray("<a>").repeated(256) + QByteArray("</a>").repeated(256)).toStdString()).name,
                 "a");
    }

    void namesTheRootOfADamagedFile()
    {
        QCOMPARE(xmlRootName("\xef\xbb\xbf<?xml version='1.0'?>\n<!-- <b> --><dia:diagram x='cut"), "diagram");
        QCOMPARE(xmlRootName("<!DOCTYPE a [<!ENTITY e '<b>'>]><svg>"), "svg");
        QCOMPARE(xmlRootName({"\xff\xfe<\0a\0>\0", 8}), "a");
        QCOMPARE(xmlRootName("{'a':'<b>'}"), "");
        QCOMPARE(xmlRootName(""), "");
    }
};
NEARSIDE_TEST(XmlTest)

#include "xml_test.moc"
