#include "core/document/made_sound.h"

namespace nearside {

Reading madeSound(const Document& document, Notes notes)
{
    DocumentBuilder builder(DocumentBuilder::Origin::Native);
    builder.notes() = std::move(notes);
    for (const Page& page : document.pages) {
        for (const Group& group : page.groups.all())
            builder.add(group);
        for (const Slot slot : page.backToFront())
            builder.add(page.elements[slot]);
        builder.endPage(page.header);
    }
    Reading reading = builder.finish();
    reading.document.unknown = document.unknown;
    return reading;
}

} // namespace nearside
