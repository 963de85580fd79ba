#include "app/export_warnings.h"

#include "app/command.h"
#include "core/base/error.h"

namespace nearside {
namespace {

/// One line on what the file goes without, or nothing.
std::string omissionsOf(const LeftOut& leftOut, std::size_t unchosenPages)
{
    std::string list;
    const auto add = [&](std::size_t count, const std::string& words) {
        if (count > 0)
            list += (list.empty() ? "left out " : ", ") + words;
    };
    add(leftOut.otherPages, counted(leftOut.otherPages, "other page"));
    add(leftOut.hiddenLayers, counted(leftOut.hiddenLayers, "hidden layer"));
    add(leftOut.unseenParts, "what cannot be seen of " + counted(leftOut.unseenParts, "element"));
    add(leftOut.customData ? 1 : 0, "custom data");
    if (!list.empty())
        list += "; --whole puts that in";
    if (unchosenPages == 0)
        return list;
    return "this is page 1 of " + std::to_string(unchosenPages + 1) + "; --page picks another" +
           (list.empty() ? "" : "; " + list);
}

} // namespace

void warnOfExport(const ExportReport& report, const Document& document, const ExportOptions& options,
                  const std::string& input, const std::string& output)
{
    const ExportFormat& format = *exportFormatFor(output);
    const bool holdsEveryPage = format.shows != Shows::OnePage || (format.reopens && options.whole);
    const std::string omissions =
        omissionsOf(report.leftOut, holdsEveryPage || options.page ? 0 : document.pages.size() - 1);
    if (!omissions.empty())
        complain(input + ": warning: " + omissions);
    for (const std::string& page : report.overflowingPages)
        complain(input + ": warning: the drawing on page " + inQuotes(page) +
                 " overflows its paper, and is cut off; --fit shrinks it, and --tile takes more sheets");
    for (const std::string& note : report.notes.lines())
        complain(output + ": warning: " + note);
}

} // namespace nearside
