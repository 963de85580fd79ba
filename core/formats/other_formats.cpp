#include "core/formats/other_formats.h"

#include "core/base/error.h"
#include "core/base/utf8.h"
#include "core/encoding/xml.h"

#include <QRegularExpression>
#include <QtEndian>

namespace nearside {
namespace {

/// What a file is made of, which decides where its marks are looked for.
enum class Medium { Zip, Xml, Json, Other };

struct OtherFormat {
    Medium medium;
    /// A regular expression for the first and last bytes, as Latin-1. In XML the root's name and a space come first.
    const char* mark;
    std::string_view name;
    std::string_view advice;
};

constexpr std::string_view viaSvg = "export it as SVG to place it as a picture";
constexpr std::string_view toSvg = "convert it to SVG or PNG to place it as a picture";
constexpr std::string_view viaDrawio = "draw.io can import it, and its files open here";
constexpr std::string_view viaSolid = "give it to `nearside solid`, or open it in the Solid pane";
constexpr std::string_view viaMesh = "save it as OBJ, OFF or STL for `nearside solid` or the Solid pane";
constexpr std::string_view viaDrawing = "put its items in a drawing, and open that";
constexpr std::string_view unpack = "unpack it first";

constexpr OtherFormat stlMesh{Medium::Other, R"(\Asolid\b.*\s+facet\s)", "an STL mesh", viaSolid};

// The first that fits names the file.
constexpr auto otherFormats = [] {
    using enum Medium;
    return std::to_array<OtherFormat>({
        {Zip, "visio/", "a Visio drawing", viaDrawio},
        {Zip, R"(opendocument\.graphics)", "an OpenDocument drawing (ODG)", viaSvg},
        {Zip, R"(opendocument\.)", "an OpenDocument file", viaSvg},
        {Zip, R"(ppt/(?:presentation|slides))", "a PowerPoint presentation", viaSvg},
        {Zip, R"(word/document\.xml)", "a Word document", toSvg},
        {Zip, R"(xl/workbook\.)", "an Excel workbook", "save its points as CSV for `nearside solid`"},
        {Zip, R"(geogebra_macro\.xml)", "a tool for GeoGebra", "use it in a figure there, and save that as .ggb"},
        {Zip, R"(data\.plist)", "an OmniGraffle drawing", viaSvg},
        {Zip, R"((?i)xmind|content\.json|Thumbnails/thumbnail\.\w+.*content\.xml)", "an XMind mind map", viaSvg},
        {Zip, R"(canvas\.fig)", "a Figma file", viaSvg},
        {Zip, R"(pages/[\w-]+\.json)", "a Sketch file", viaSvg},
        {Zip, R"(document\.json)", "a Lucid document", viaDrawio},
        {Zip, R"(3D/\w+\.model)", "a 3MF mesh", viaMesh},
        {Zip, "", "a zip archive", unpack},

        {Xml, R"(\Amxlibrary )", "a library of shapes for draw.io", viaDrawing},
        {Xml, R"(\Ashapes .*<shape\b)", "a library of stencils for draw.io", viaDrawing},
        {Xml, R"(\A(?:shape|sheet) .*(?:dia-shape-ns|dia-sheet-ns))", "a Dia shape or sheet", viaDrawing},
        {Xml, R"(\AVisioDocument )", "a Visio drawing", viaDrawio},
        {Xml, R"(\Agraphml )", "a GraphML graph", viaDrawio},
        {Xml, R"(\Agexf )", "a GEXF graph", viaSvg},
        {Xml, R"(\Aipe )", "an Ipe drawing", viaSvg},
        {Xml, R"(\Adefinitions .*BPMN)", "a BPMN process", viaSvg},
        {Xml, R"(\AXMI )", "a UML model in XMI", viaSvg},
        {Xml, R"(\A(?:umlet_)?diagram .*program="uml)", "a UMLet diagram", viaSvg},
        {Xml, R"(\Amap .*<node\b)", "a FreeMind mind map", viaSvg},
        {Xml, R"(\Aplist .*OmniGraffle)", "an OmniGraffle drawing", viaSvg},
        {Xml, R"(\Adocument .*opendocument\.graphics)", "an OpenDocument drawing (FODG)", viaSvg},
        {Xml, R"(\ACOLLADA )", "a COLLADA mesh", viaMesh},
        {Xml, R"((?i)\A(?:html|head|body|div|p) )", "an HTML page", "save the diagram in it as a file of its own"},

        {Json, R"("type"\s*:\s*"excalidrawlib")", "an Excalidraw library", viaDrawing},
        {Json, R"("tldrawFileFormatVersion"\s*:|"application/tldraw")", "a tldraw drawing", viaSvg},
        {Json, R"("application/gliffy\+json")", "a Gliffy diagram", viaDrawio},
        {Json, R"("product"\s*:\s*"lucid|"Properties"\s*:.*"Pages"\s*:|"Pages"\s*:.*"Properties"\s*:)",
         "a Lucid document", viaDrawio},
        {Json, R"("asset"\s*:\s*\{.*(?:"meshes"|"scenes")\s*:)", "a glTF mesh", viaMesh},
        {Json, R"(\A(?:\[|\{\s*(?:"points"|"vertices")\s*:\s*\[)\s*\[(?:\s*[-+.\deE]+\s*,){2}\s*[-+.\deE]+\s*\])",
         "a list of points in space", viaSolid},

        {Other, R"(\A%PDF-)", "a PDF document", toSvg},
        {Other, R"(\A(?:%!PS|\xc5\xd0\xd3\xc6))", "a PostScript or EPS file", toSvg},
        {Other, R"((?s)\A\xd0\xcf\x11\xe0.*V\0i\0s\0i\0o\0)", "a Visio drawing", viaDrawio},
        {Other, R"(\A\xd0\xcf\x11\xe0)", "an old Microsoft Office or Visio file", viaSvg},
        {Other, R"((?s)\A(?:\xd7\xcd\xc6\x9a|\x01\0\0\0.{36} EMF))", "a Windows metafile (WMF or EMF)", toSvg},
        {Other, R"(\Afig-kiwi)", "a Figma file", viaSvg},
        {Other, R"(\AAC10\d\d\0)", "an AutoCAD drawing (DWG)", viaSvg},
        {Other, R"(\A(?:AutoCAD Binary DXF|(?:999\s*\n.*\n\s*)*+0\s+SECTION\s))", "a DXF drawing", viaSvg},
        {Other, R"(\A#FIG \d)", "an Xfig drawing", viaSvg},
        {Other, R"(\A\x1f\x8b)", "a gzipped file of another kind than Dia's or SVGZ", unpack},
        {Other, R"(\A(?:BZh\d|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a))", "a compressed file", unpack},
        {Other, R"((?i)\A<!doctype html)", "an HTML page", "save the diagram in it as a file of its own"},
        {Other, R"((?m)^[ \t]*@start(?:uml|mindmap|gantt|wbs|json|yaml|salt|ditaa|dot|chen)\b)", "PlantUML text",
         viaSvg},
        {Other, R"(\\begin\{tikzpicture\})", "a TikZ picture", toSvg},
        stlMesh,
        {Other, R"(\A(?:\s++|#.*+)*+(?:ST)?C?N?4?n?OFF[\s\d#])", "an OFF mesh", viaSolid},
        {Other, R"((?m)(?:^v(?:[ \t]+[-+.\deE]+){3}.*\n\s*){2})", "an OBJ mesh", viaSolid},
        {Other, R"(\Aply\s+format )", "a PLY mesh", viaMesh},
        {Other, R"(\AglTF)", "a glTF mesh", viaMesh},
        {Other, R"((?m)(?:^[^\d\n"{]*+(?:\d*+[ \t,;=:(]++)?(?:[-+]?[\d.]++[ \t,;]++){2}[-+]?[\d.]++\W*?(?:\n|\z)){4})",
         "a list of points in space", viaSolid},
        {Other, R"((?m)^(?:## \S|```))", "Markdown with no Mermaid in it", "put the diagram in a ```mermaid fence"},
        {Other, R"(\A\w.*(?:-->|->>))", "Mermaid that does not say its kind",
         "start it with a line such as `flowchart TD` or `sequenceDiagram`"},
    });
}();

bool isBinaryStlFile(std::string_view bytes)
{
    constexpr std::size_t headerSize = 84;
    constexpr std::size_t triangleSize = 50;
    if (bytes.size() < headerSize + triangleSize)
        return false;
    return (bytes.size() - headerSize) / triangleSize == qFromLittleEndian<quint32>(&bytes[headerSize - 4]);
}

/// A zip lists its entries at its end.
QString endsOf(std::string_view bytes)
{
    constexpr std::size_t size = 1 << 14;
    const std::string_view head = bytes.substr(0, size);
    const std::string_view rest = bytes.substr(head.size());
    const std::string_view tail = rest.substr(rest.size() - std::min(rest.size(), size));
    return QString::fromLatin1(QByteArrayView(head)) + QString::fromLatin1(QByteArrayView(tail));
}

std::string descriptionOf(const OtherFormat& format)
{
    return "this is " + std::string(format.name) + ", which Nearside does not open as a diagram; " +
           std::string(format.advice);
}
} // namespace

std::optional<std::string> describeOtherFormat(std::string_view bytes)
{
    static const QRegularExpression ourOwn(R"("format"\s*:\s*"nearside"|"startPoint"\s*:)");
    if (isBinaryStlFile(bytes))
        return descriptionOf(stlMesh);
    const std::string_view content = trimmed(withoutByteOrderMark(bytes));
    const std::string root = xmlRootName(bytes);
    const Medium medium = content.starts_with("PK\3\4") || content.starts_with("PK\5\6") ? Medium::Zip
                          : !root.empty()                                                ? Medium::Xml
                          : content.starts_with('{') || content.starts_with('[')         ? Medium::Json
                                                                                         : Medium::Other;
    const QString ends = (medium == Medium::Xml ? QString::fromStdString(root) + ' ' : QString()) + endsOf(content);
    if (medium != Medium::Zip && medium != Medium::Xml && ends.contains(ourOwn))
        return std::nullopt;
    const auto options =
        medium == Medium::Other ? QRegularExpression::NoPatternOption : QRegularExpression::DotMatchesEverythingOption;
    for (const OtherFormat& format : otherFormats)
        if (format.medium == medium && ends.contains(QRegularExpression(format.mark, options)))
            return descriptionOf(format);
    if (medium == Medium::Xml)
        return "this is XML that starts with " + inQuotes(root) + ", and no diagram that Nearside opens";
    const bool isUtf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    if (medium == Medium::Other && !isUtf16 && ends.contains(QChar::Null))
        return "this is a binary file, and no diagram or picture that Nearside opens";
    return std::nullopt;
}

} // namespace nearside
