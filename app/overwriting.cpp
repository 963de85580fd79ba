#include "app/overwriting.h"

#include "core/base/error.h"
#include "core/base/json_writer.h"
#include "core/base/utf8.h"
#include "core/disk/disk.h"
#include "core/edit/true_points.h"
#include "core/files/element_json.h"
#include "core/files/native.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/formats/text_stamp.h"

namespace nearside {
namespace {

[[noreturn]] void refuse(const FilePath& output, const std::string& reason)
{
    throw Error{reason + "; choose another name, or give --force to replace it"}.in(output.native());
}

/// Empty if there is no such file.
std::string oldBytesOf(const FilePath& output)
{
    return sizeOfFile(output) ? readFile(output) : std::string();
}

void refuseOtherEditors(const FilePath& output, std::string_view old)
{
    if (isDiagramAsText(*exportFormatFor(output))) {
        if (!trimmed(old).empty() && !hasIntactTextStamp(old))
            refuse(output, "it is text that Nearside did not export, or that was edited since");
    } else if (isFromOtherEditor(old)) {
        refuse(output, "it is a diagram that another editor wrote");
    }
}

bool holdsAllOf(const Reading& source, std::string_view bytes)
{
    const std::string saved = writeInNearestForm(withTruePoints(source.document), source.form);
    return bytes == saved || writeInNearestForm(withTruePoints(readDiagram(bytes).document), source.form) == saved;
}

/// True for names such as a pattern like *.nearside.json gives: both are diagrams in their own right.
bool areBothDiagrams(const FilePath& input, const FilePath& output)
{
    const ExportFormat* format = exportFormatFor(output);
    return format == exportFormatFor(input) && format->suffix.starts_with(".nearside.");
}

/// An element with no id in its file is dealt one by its position, as is one in any other such file.
std::unordered_set<Id> dealtIdsFor(const Document& document)
{
    std::unordered_set<Id> ids;
    for (const Page& page : document.pages)
        for (std::size_t i = 0; i < page.elements.size(); ++i)
            ids.insert(derivedId(ids.size()));
    return ids;
}

/// All of an element but its id and its style.
std::string contentsOf(const Element& element)
{
    std::string json;
    JsonWriter writer(json);
    writeElement(writer, element, "{}", {.withoutId = true});
    return json;
}

/// True if `old` is empty, or has an element of `source`: by its id, or where that was only dealt, by its contents.
bool sharesElement(const Document& source, const Document& old)
{
    const std::unordered_set<Id> dealt = dealtIdsFor(old);
    std::unordered_set<Id> ids;
    std::unordered_set<std::string> contents;
    for (const Page& page : old.pages) {
        for (const Element& element : page.elements.all()) {
            if (dealt.contains(element.id))
                contents.insert(contentsOf(element));
            else
                ids.insert(element.id);
        }
    }
    const auto isShared = [&](const Element& element) {
        return ids.contains(element.id) || (!contents.empty() && contents.contains(contentsOf(element)));
    };
    return dealt.empty() || std::ranges::any_of(source.pages, [&](const Page& page) {
               return std::ranges::any_of(page.elements.all(), isShared);
           });
}

Document oldDiagramIn(const FilePath& output, std::string_view old)
{
    try {
        return readDiagram(old).document;
    } catch (const Error& error) {
        refuse(output, "it may be another diagram, and does not open (" + std::string(error.what()) + ")");
    }
}

bool isJustFigure(const Document& document)
{
    const Page& page = document.pages.front();
    return document.pages.size() == 1 && page.elements.size() <= 1 &&
           std::ranges::all_of(page.elements.all(), [](const Element& one) { return one.kind() == Kind::Solid; });
}

} // namespace

void refuseToReplaceSource(const FilePath& input, const FilePath& output)
{
    if (isSameFile(input, output))
        refuse(output, "it is the source itself");
    const std::string old = oldBytesOf(output);
    refuseOtherEditors(output, old);
    if (!old.empty() && exportFormatFor(output)->suffix == nativeSuffix && !isJustFigure(oldDiagramIn(output, old)))
        refuse(output, "it is a diagram, and not just an earlier figure");
}

void refuseToDestroy(const FilePath& input, const Reading& source, const FilePath& output, std::string_view bytes)
{
    const std::string old = oldBytesOf(output);
    if (old.empty() || old == bytes)
        return;
    if (isSameFile(input, output)) {
        if (source.imported)
            refuse(output, "an imported file is never overwritten unasked");
        if (source.pictureIsEdited || !exportFormatFor(output)->reopens || !holdsAllOf(source, bytes))
            refuse(output, "it is the source itself, and would hold less or something else");
        return;
    }
    refuseOtherEditors(output, old);
    if (areBothDiagrams(input, output) && !sharesElement(source.document, oldDiagramIn(output, old)))
        refuse(output, "it is another diagram, which shares no element with " + input.native());
}

} // namespace nearside
