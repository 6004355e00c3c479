#include "check/handin/language.h"

namespace hilo::check {

const QList<Language> &Language::all()
{
    static const QList<Language> table{java(), python(), native(), javaScript()};
    return table;
}

const Language *Language::of(const File &file)
{
    const auto found = std::ranges::find_if(
        all(), [&file](const Language &each) { return file.hasSuffix(each.suffixes); });
    return found == all().end() ? nullptr : &*found;
}

} // namespace hilo::check
