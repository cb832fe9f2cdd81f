#include "chat/http.h"

#include "chat/provider.h"
#include "support/locations.h"

#include <curl/curl.h>

#include <QDeadlineTimer>

namespace tessera {
namespace {

constexpr long connectTimeoutMs = 5000;
constexpr qsizetype longestBody = qsizetype(64) << 20;

class Transfer {
public:
    Transfer(const HttpRequest& request, const std::function<void(QByteArrayView)>& stream)
        : m_request(request), m_stream(stream), m_silence(request.longestSilence) {
        static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
        Q_UNUSED(initialised)
        m_easy = curl_easy_init();
        m_multi = curl_multi_init();
        for (const QByteArray& header :
             request.headers + QByteArrayList{"Content-Type: application/json", "Expect:"})
            m_headers = curl_slist_append(m_headers, header.constData());
        configure();
        curl_multi_add_handle(m_multi, m_easy);
    }

    ~Transfer() {
        curl_multi_remove_handle(m_multi, m_easy);
        curl_easy_cleanup(m_easy);
        curl_multi_cleanup(m_multi);
        curl_slist_free_all(m_headers);
    }
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;

    HttpResponse run(const std::stop_token& stop) {
        const std::stop_callback wake(stop, [this] { curl_multi_wakeup(m_multi); });
        for (int running = 1; !m_response.stalled; m_response.stalled = m_silence.hasExpired()) {
            throwIfStopped(stop);
            curl_multi_perform(m_multi, &running);
            if (running == 0)
                break;
            curl_multi_poll(m_multi, nullptr, 0, 200, nullptr);
        }
        if (m_thrown)
            std::rethrow_exception(m_thrown);

        int queued = 0;
        const CURLMsg* outcome = curl_multi_info_read(m_multi, &queued);
        if (m_response.stalled)
            m_response.failure =
                tr("it sent nothing for %1 s").arg(double(m_request.longestSilence.count()) / 1000);
        else if (outcome && outcome->data.result != CURLE_OK)
            m_response.failure = QString::fromUtf8(curl_easy_strerror(outcome->data.result));
        m_response.status = status();
        for (curl_header* header = nullptr;
             (header = curl_easy_nextheader(m_easy, CURLH_HEADER, -1, header)) != nullptr;)
            m_response.headers[QByteArray(header->name).toLower()] = header->value;
        return m_response;
    }

private:
    void configure() {
        curl_easy_setopt(m_easy, CURLOPT_URL, m_request.url.toEncoded().constData());
        curl_easy_setopt(m_easy, CURLOPT_PROTOCOLS_STR, "http,https");
        curl_easy_setopt(m_easy, CURLOPT_HTTPHEADER, m_headers);
        curl_easy_setopt(m_easy, CURLOPT_USERAGENT, qPrintable(u"Tessera/"_s + version()));
        curl_easy_setopt(m_easy, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(m_easy, CURLOPT_QUICK_EXIT, 1L); // Stop must not wait for a name to resolve.
        curl_easy_setopt(m_easy, CURLOPT_CONNECTTIMEOUT_MS, connectTimeoutMs);
        curl_easy_setopt(m_easy, CURLOPT_WRITEFUNCTION, &Transfer::receive);
        curl_easy_setopt(m_easy, CURLOPT_WRITEDATA, this);
        // A proxy could read a key that goes unencrypted to the local network.
        if (isLoopback(m_request.url) || (m_request.url.scheme() == u"http" && isLocal(m_request.url)))
            curl_easy_setopt(m_easy, CURLOPT_NOPROXY, "*");
        if (const QByteArray certificates = qgetenv("SSL_CERT_FILE"); !certificates.isEmpty())
            curl_easy_setopt(m_easy, CURLOPT_CAINFO, certificates.constData());
        if (!m_request.body.isEmpty())
            curl_easy_setopt(m_easy, CURLOPT_POSTFIELDS, m_request.body.constData());
        if (m_request.headersOnly)
            curl_easy_setopt(m_easy, CURLOPT_NOBODY, 1L);
        if (m_request.downloadFrom) {
            curl_easy_setopt(m_easy, CURLOPT_FOLLOWLOCATION, 1L);
            curl_easy_setopt(m_easy, CURLOPT_RESUME_FROM_LARGE, curl_off_t(*m_request.downloadFrom));
        }
    }

    int status() const {
        long code = 0;
        curl_easy_getinfo(m_easy, CURLINFO_RESPONSE_CODE, &code);
        return static_cast<int>(code);
    }

    static size_t receive(char* data, size_t /*one*/, size_t size, void* context) {
        auto& self = *static_cast<Transfer*>(context);
        const QByteArrayView bytes(data, static_cast<qsizetype>(size));
        self.m_silence.setRemainingTime(self.m_request.longestSilence);
        try {
            self.m_received += bytes.size();
            const bool isStreamed = self.m_stream && self.status() / 100 == 2;
            if (self.m_received > longestBody && !(isStreamed && self.m_request.downloadFrom))
                throw Error(tr("The server sent more than %1 MB.").arg(longestBody >> 20));
            if (isStreamed)
                self.m_stream(bytes);
            else
                self.m_response.body += bytes;
        } catch (...) {
            self.m_thrown = std::current_exception();
            return CURL_WRITEFUNC_ERROR;
        }
        return size;
    }

    const HttpRequest& m_request;
    const std::function<void(QByteArrayView)>& m_stream;
    CURL* m_easy = nullptr;
    CURLM* m_multi = nullptr;
    curl_slist* m_headers = nullptr;
    QDeadlineTimer m_silence;
    qsizetype m_received = 0;
    std::exception_ptr m_thrown;
    HttpResponse m_response;
};

} // namespace

HttpResponse fetch(const HttpRequest& request, const std::stop_token& stop,
                   const std::function<void(QByteArrayView)>& stream) {
    return Transfer(request, stream).run(stop);
}

} // namespace tessera
