#include "core/formats/script_export.h"

#include "core/formats/excerpt.h"
#include "core/formats/script/script.h"
#include "core/formats/withholding.h"

namespace nearside {

std::string exportAsScript(const Document& document, const ExportOptions& options, ExportReport& report)
{
    Document excerpt = excerptOf(document, options, report.leftOut);
    const auto found = std::ranges::find_if(excerpt.pages, [](const Page& page) {
        return std::ranges::count(page.elements.all(), Kind::Construction, &Element::kind) > 0;
    });
    const Page& chosen = found == excerpt.pages.end() ? excerpt.pages.front() : *found;
    for (const Page& page : excerpt.pages)
        if (&page != &chosen)
            report.notes.add("Further pages, left out since a script holds one");
    return writeScript(options.whole ? chosen : withoutUnseen({{chosen}}, {}, report.leftOut, true).pages.front(),
                       report.notes);
}

} // namespace nearside
