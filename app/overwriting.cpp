#include "app/overwriting.h"

#include "core/base/error.h"
#include "core/files/disk.h"
#include "core/files/native.h"
#include "core/formats/export.h"
#include "core/formats/import.h"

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
    if (isFromOtherEditor(old))
        refuse(output, "it is a diagram that another editor wrote");
}

bool holdsAllOf(const Reading& source, std::string_view bytes)
{
    const Reading result = readDiagram(bytes);
    return writeNative(result.document) == writeNative(source.document);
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

/// True if `old` is empty, or has an element of `source`: by its id, or failing that by its contents.
bool sharesElement(const Reading& source, const Reading& old)
{
    // A list with no ids that was exported before gave the old file its dealt ones.
    const bool dealtIdsCount = !source.hasOwnIds && old.hasOwnIds;
    const std::unordered_set<Id> dealt = dealtIdsCount ? std::unordered_set<Id>() : dealtIdsFor(old.document);
    std::unordered_map<Id, const Element*> olds;
    for (const Page& page : old.document.pages)
        for (const Element& element : page.elements.all())
            olds[element.id] = &element;
    const auto isShared = [&](const Element& element) {
        const auto twin = olds.find(element.id);
        return twin != olds.end() && (!dealt.contains(element.id) || twin->second->body == element.body);
    };
    return olds.empty() || std::ranges::any_of(source.document.pages, [&](const Page& page) {
               return std::ranges::any_of(page.elements.all(), isShared);
           });
}

} // namespace

void refuseToReplaceSource(const FilePath& input, const FilePath& output)
{
    if (isSameFile(input, output))
        refuse(output, "it is the source itself");
    refuseOtherEditors(output, oldBytesOf(output));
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
    if (!areBothDiagrams(input, output))
        return;
    std::optional<Reading> other;
    try {
        other = readDiagram(old);
    } catch (const Error& error) {
        refuse(output, "it may be another diagram, and does not open (" + std::string(error.what()) + ")");
    }
    if (!sharesElement(source, *other))
        refuse(output, "it is another diagram, which shares no element with " + input.native());
}

} // namespace nearside
