heel_library(http
    access.cpp operator_routes.cpp rate_routes.cpp record_routes.cpp routes.cpp server.cpp target.cpp world_routes.cpp)
heel_embed(heel_http service/http/call.hpp heel::http::static_files openapi.json page/index.html page/page.css page/page.js)
target_link_libraries(heel_http PUBLIC heel::host PRIVATE Boost::headers Boost::url OpenSSL::Crypto Threads::Threads)
set_source_files_properties(server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
