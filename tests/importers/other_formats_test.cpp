#include "core/encoding/inflate.h"
#include "tests/importers/imported.h"
#include "tests/support/test.h"

#include <QDirIterator>

using namespace nearside;
using namespace nearside::testing;

/// A file that we recognise and cannot open is named for what it is.
class OtherFormatsTest : public QObject {
    Q_OBJECT

    static std::string errorIn(const std::string& bytes)
    {
        return errorFrom([&] { return readDiagram(bytes); });
    }

    static std::string zipWith(const std::string& entry)
    {
        return "PK\3\4" + std::string(100'000, '\xaa') + "PK\1\2" + entry;
    }

private slots:
    void isNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* name, const std::string& bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << name;
        };
        row("Excalidraw library", doubleQuoted("{'type': 'excalidrawlib', 'libraryItems': []}"));
        row("library of shapes for draw.io", "<mxlibrary>[]</mxlibrary>");
        row("Visio", zipWith("visio/document.xml"));
        row("ODG", zipWith("mimetypeapplication/vnd.oasis.opendocument.graphics"));
        row("PowerPoint", zipWith("ppt/presentation.xml"));
        row("tool for GeoGebra", zipWith("geogebra_macro.xml"));
        row("OmniGraffle", zipWith("data.plist"));
        row("XMind", zipWith("content.json"));
        row("zip archive", zipWith("notes.txt"));
        row("PDF", "%PDF-1.7\n%\xe2\xe3\xcf\xd3\n");
        row("EPS", "%!PS-Adobe-3.0 EPSF-3.0\n");
        row("DXF", "999\r\nmade by hand\r\n  0\r\nSECTION\r\n  2\r\nHEADER\r\n");
        row("PlantUML", "@startuml\nA -> B\n@enduml\n");
        row("GraphML", "<?xml version='1.0'?>\n<graphml/>");
        row("Ipe", "<!DOCTYPE ipe SYSTEM 'ipe.dtd'>\n<ipe version='70218'/>");
        row("UMLet", doubleQuoted("<diagram program='umlet'><element/></diagram>"));
        row("tldraw", doubleQuoted("{'tldrawFileFormatVersion':1,'records':[]}"));
        row("Gliffy", doubleQuoted("{'contentType':'application/gliffy+json','stage':{}}"));
        row("Lucid", doubleQuoted("{'id':'1','product':'lucidchart','pages':[]}"));
        row("HTML page", "<!doctype html>\n<html><p>Hello");
        row("XML that starts with \"project\"", "<project/>");
        row("gzipped", deflated("<html/>", Packing::Gzip));
        row("OBJ mesh", "o cube\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        row("OFF mesh", "OFF\n4 4 6\n");
        row("STL mesh", std::string(80, ' ') + '\1' + std::string(53, '\0'));
        row("`nearside solid`", "name,x,y,z\nA,0,0,0\nB,1,0,0\nC,0,1,0\nD,0,0,1.5\n");
        row("points in space", "[[0,0,0],[1,0,0],[0,1,0],[0,0,1]]");
        row("binary file", std::string("\177ELF\0\0", 6));
    }
    void isNamed()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, name);
        VERIFY_CONTAINS(errorIn(bytes.toStdString()), name.toStdString());
    }

    void otherPeoplesFilesAreNamed()
    {
        const QMap<QString, std::string> names{{"obj", "OBJ"}, {"off", "OFF"}, {"stl", "STL"}};
        if (!QFile::exists(corpusPath("facts.jsonl")))
            QSKIP("There is no corpus here");
        for (QDirIterator files(corpusPath(""), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            if (const QFileInfo file = files.nextFileInfo(); names.contains(file.suffix()))
                VERIFY_CONTAINS(file.fileName().toStdString() + ": " + errorIn(contentsOf(file.filePath())),
                                names[file.suffix()]);
    }

    void damageToOurOwnFilesIsStillReported()
    {
        VERIFY_CONTAINS(errorIn(doubleQuoted("{'format':'nearside','type':'excalidrawlib','pages':[")), "too soon");
        VERIFY_CONTAINS(errorIn("graph paper is useful"), "line 1");
    }

    /// Pasted text becomes words unless a reader besides our own claims it.
    void noReaderClaimsWords()
    {
        for (const char* text :
             {"graph paper\n is useful", "<p>Hello</p>", "<diagram/>", "---\ntitle: excalidraw\n---\nHi"})
            for (const ImportFormat& format : importFormats().first(importFormats().size() - 1))
                QVERIFY2(!format.recognises(text), text);
    }

    void diaClaimsNoOtherGzippedFile()
    {
        const ImportFormat& dia = *std::ranges::find(importFormats(), "Dia", &ImportFormat::name);
        QVERIFY(dia.recognises(deflated(fixture("flow.dia"), Packing::Gzip)));
        QVERIFY(!dia.recognises(deflated("<svg/>", Packing::Gzip)));
    }
};

NEARSIDE_TEST(OtherFormatsTest)

#include "other_formats_test.moc"
