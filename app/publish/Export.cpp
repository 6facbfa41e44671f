#include "app/publish/Export.h"

#include "app/publish/PageLayout.h"
#include "core/base/Limits.h"
#include "core/base/Lists.h"
#include "core/io/Files.h"
#include "core/io/Gzip.h"
#include "core/post/RecordPost.h"
#include "core/style/Layout.h"
#include "core/web/HtmlPage.h"
#include "core/web/Svg.h"

#include <QDir>

namespace stonecell {
namespace {

using Medium = Format::Medium;

QByteArrayList oneFile(const QByteArray &bytes)
{
    return {bytes};
}

Result<QByteArray> picture(const Loop &figure, const Page &page, Medium medium, const Painter *painter, const Job &job)
{
    if (medium == Medium::Svg)
        return svgPicture(figure, figure.caption.isEmpty() ? page.title : figure.caption, page.language);
    return medium == Medium::Gif ? painter->gif(figure, page.language, job) : painter->png(figure, page.language);
}

Result<QByteArray> textOf(const Exportable &board, Warnings &warnings, const Job &job)
{
    if (board.format->medium != Medium::Post)
        return board.format->write(*board.content, board.options, warnings, job);
    return postOf(*board.content, board.options, warnings, job).map([](const QString &text) { return text.toUtf8(); });
}

tl::unexpected<Diagnostic> noSuchFormat(const BoardKind &kind, const QString &format)
{
    const QStringList names = mapped(writableFormats(kind), &Format::name);
    return failure(Tr::tr("%1 cannot be written as %2; its formats are %3").arg(kind.title, format, names.join(u", ")));
}

} // namespace

Result<Exportable> exportable(const ContentPtr &content, const QString &format, const GivenOptions &given)
{
    const Format *chosen = findFormat(content->kind(), format);
    if (!chosen || !chosen->isWritable())
        return noSuchFormat(content->kind(), format);
    return parseOptions(given, content->kind(), *chosen).map([&](const Options &options) {
        return Exportable{content, chosen, options};
    });
}

Result<QList<Exportable>> exportables(const QList<ContentPtr> &contents, const QString &format,
                                      const GivenOptions &given, OptionParser &parser, Warnings &warnings)
{
    QList<Exportable> boards;
    for (const ContentPtr &content : contents) {
        const Format *chosen = findFormat(content->kind(), format);
        if (!chosen || !chosen->isWritable())
            continue;
        const Result<Options> options = parser.parse(given, content->kind(), *chosen);
        if (!options)
            return failure(options);
        boards.append({content, chosen, *options});
    }
    if (boards.isEmpty())
        return noSuchFormat(contents.first()->kind(), format);
    if (boards.size() < contents.size()) {
        warnings.add(Tr::tr("%1 of the %2 diagrams cannot be written as %3, and are left out")
                         .arg(contents.size() - boards.size())
                         .arg(contents.size())
                         .arg(format));
    }
    return boards;
}

namespace {

Group *sheetIn(Block &block)
{
    auto *group = std::get_if<Group>(&block);
    return group && group->kind == Group::Kind::Problems ? group : nullptr;
}

/// Lone problems in a row make one sheet, on which numbers lead from each question to its answer.
bool joinSheet(Page &all, Page &page)
{
    Group *own = page.blocks.size() == 1 ? sheetIn(page.blocks.front()) : nullptr;
    if (!own || own->blocks.size() != 1)
        return false;
    if (all.blocks.empty() || !sheetIn(all.blocks.back()))
        all.blocks.emplace_back(Group{Group::Kind::Problems});
    Blocks &sheet = sheetIn(all.blocks.back())->blocks;
    const Language &say = all.language;
    for (Figure *figure : figuresOf(page))
        figure->caption =
            say("Problem %1: %2").arg(sheet.size() + 1).arg(figure->caption.isEmpty() ? page.title : figure->caption);
    sheet.push_back(std::move(own->blocks.front()));
    return true;
}

} // namespace

Result<Page> layOutTogether(const QList<Exportable> &boards, Warnings &warnings, const Job &job)
{
    if (boards.size() == 1)
        return layOutPage(*boards.first().content, boards.first().options, warnings, job);
    const QString title = boards.first().options.caption.value_or(QString());
    const Language say = boards.first().content->chosenLanguage(boards.first().options);
    Page all{.title = title.isEmpty() ? say("Diagrams") : title, .isTitledByUser = !title.isEmpty(), .language = say};
    qsizetype figures = 0;
    for (Exportable board : boards) {
        board.options.caption.reset();
        board.options.language = say;
        Result<Page> page = layOutPage(*board.content, board.options, warnings, job);
        if (!page)
            return page;
        figures += figuresOf(*page).size();
        if (figures > limits::figures)
            return failure(
                Tr::tr("that makes more than the limit of %L1 figures; --index chooses one").arg(limits::figures));
        if (joinSheet(all, *page))
            continue;
        if (!std::holds_alternative<Heading>(page->blocks.front()))
            all.blocks.emplace_back(Heading{page->title, page->details});
        std::ranges::move(page->blocks, std::back_inserter(all.blocks));
    }
    return all;
}

Result<QByteArrayList> exportBoards(const QList<Exportable> &boards, const Destination &destination, Warnings &warnings,
                                    const Job &job)
try {
    const Format &format = *boards.first().format;
    if (format.has(Ability::Drawing)) {
        return layOutTogether(boards, warnings, job).and_then([&](const Page &page) {
            return exportPage(page, boards.first(), destination, warnings, job);
        });
    }
    if (boards.size() > 1 && boards.first().options.caption)
        return failure(
            Tr::tr("%1 has no place for the title of several diagrams; --index chooses one").arg(format.name));
    QByteArrayList files;
    for (const Exportable &board : boards) {
        const Result<QByteArray> bytes = textOf(board, warnings, job);
        if (!bytes)
            return failure(bytes);
        files.append(*bytes);
    }
    return format.has(Ability::Several) ? oneFile(files.join()) : files;
} catch (const std::bad_alloc &) {
    return outOfMemory();
}

Result<QByteArrayList> exportPage(const Page &page, const Exportable &first, const Destination &destination,
                                  Warnings &warnings, const Job &job)
try {
    const Medium medium = first.format->medium;
    if (medium == Medium::Pdf)
        return destination.painter->pdf(page, first.options, warnings, job).map(oneFile);
    if (medium == Medium::Epub)
        return destination.painter->epub(page).map(oneFile);
    if (medium == Medium::WebPage) {
        return oneFile(first.options.isFragment ? htmlFragment(page, destination.sharedCss)
                                                : htmlPage(page, destination.sharedCss, destination.sharedCssAddress));
    }
    const QList<Loop> pictures = picturesOf(page);
    QByteArrayList files;
    for (const Loop &figure : pictures) {
        const Result<QByteArray> bytes = job.advance(files.size(), pictures.size()).and_then([&] {
            return picture(figure, page, medium, destination.painter, job);
        });
        if (!bytes)
            return failure(bytes);
        files.append(*bytes);
    }
    return files;
} catch (const std::bad_alloc &) {
    return outOfMemory();
}

Result<QMap<QString, QByteArray>> exportAssets(const Exportable &board, const Painter *painter)
{
    QMap<QString, QByteArray> files;
    if (!board.options.hasAssets)
        return files;
    Warnings ofMissingTheme;
    const Result<Theme> theme = chosenTheme(*board.content, board.options, ofMissingTheme);
    if (!theme)
        return failure(theme);
    for (const Asset &asset : board.format->assets()) {
        const Result<QByteArray> bytes =
            asset.picture ? painter->jpegTile(layOut(*asset.picture, theme->sheet), asset.cellSize, asset.size)
                          : asset.bytes;
        if (!bytes)
            return failure(bytes);
        files.insert(asset.name, *bytes);
    }
    return files;
}

QStringList exportPaths(const QString &path, qsizetype fileCount)
{
    if (fileCount == 1)
        return {path};
    const qsizetype suffixLength =
        QFileInfo(withoutGzipSuffix(path)).suffix().size() + path.size() - withoutGzipSuffix(path).size();
    const qsizetype stemLength = path.size() - (suffixLength > 0 ? suffixLength + 1 : 0);
    QStringList paths;
    for (qsizetype number = 1; number <= fileCount; ++number)
        paths.append(QString(path).insert(stemLength, u"-%1"_s.arg(number)));
    return paths;
}

bool wouldReplace(const QString &path, qsizetype fileCount, const QString &source)
{
    const QFileInfo file(source);
    return file.isFile() && std::ranges::any_of(exportPaths(path, fileCount), [&file](const QString &one) {
               return QFileInfo::exists(one) && QFileInfo(one) == file;
           });
}

Result<QStringList> writeExport(const QString &path, const QByteArrayList &files,
                                const QMap<QString, QByteArray> &assets)
{
    QStringList paths = exportPaths(path, files.size());
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (const Result<void> written = writeDerivedFile(paths[i], packedFor(paths[i], files[i])); !written)
            return failure(written);
    }
    for (const auto &[name, bytes] : assets.asKeyValueRange()) {
        if (const Result<void> written = writeFile(QFileInfo(path).dir().filePath(name), bytes); !written)
            return failure(written);
    }
    return paths;
}

} // namespace stonecell
