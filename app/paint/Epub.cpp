#include "app/paint/Epub.h"

#include "app/paint/PrintedImage.h"
#include "core/web/Book.h"

#include <QBuffer>

#include <zip.h>

namespace stonecell {
namespace {

/// Not every reader knows WebP, and none should be given a damaged image.
Result<void> prepareImages(PostPage &post)
{
    for (auto image = post.images.begin(); image != post.images.end(); ++image) {
        const Result<PrintedImage> decoded = PrintedImage::of(*image, image.key());
        if (!decoded)
            return failure(decoded);
        if (QBuffer png; image->mimeType == u"image/webp" && decoded->pixels().save(&png, "PNG"))
            *image = {u"image/png"_s, png.data()};
    }
    return {};
}

bool addToZip(zip_t *archive, const BookFile &file)
{
    constexpr zip_uint16_t firstDayOf2000 = (20 << 9) | (1 << 5) | 1;
    zip_source_t *source = zip_source_buffer(archive, file.bytes.constData(), zip_uint64_t(file.bytes.size()), 0);
    const zip_int64_t index = source ? zip_file_add(archive, file.path.toUtf8().constData(), source, 0) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    // The first file tells the type, and must be legible as it stands.
    return zip_set_file_compression(archive, index, index == 0 ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0) == 0
           && zip_file_set_dostime(archive, index, 0, firstDayOf2000, 0) == 0;
}

Result<QByteArray> zipped(const QList<BookFile> &files)
{
    const auto failed = failure(Tr::tr("the book could not be packed"));
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t *archive = memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive)
        return failed;
    zip_source_keep(memory.get()); // Closing the archive would free it.
    if (!std::ranges::all_of(files, std::bind_front(addToZip, archive)) || zip_close(archive) != 0) {
        zip_discard(archive);
        return failed;
    }
    zip_stat_t facts;
    if (zip_source_stat(memory.get(), &facts) != 0 || zip_source_open(memory.get()) != 0)
        return failed;
    QByteArray bytes(qsizetype(facts.size), '\0');
    const bool isRead = zip_source_read(memory.get(), bytes.data(), facts.size) == bytes.size();
    zip_source_close(memory.get());
    return isRead ? Result<QByteArray>(bytes) : failed;
}

} // namespace

Result<QByteArray> epubOf(Page page)
{
    if (page.post) {
        const auto post = std::make_shared<PostPage>(*page.post);
        if (const Result<void> prepared = prepareImages(*post); !prepared)
            return failure(prepared);
        page.post = post;
    }
    return zipped(bookFiles(page));
}

} // namespace stonecell
