add_library(plab_proof STATIC proof.cpp)
target_link_libraries(plab_proof PUBLIC plab_runner)
plab_compile_quickly(plab_proof)

add_library(plab_authoring STATIC mutants.cpp mutation_tester.cpp scaffold.cpp)
target_link_libraries(plab_authoring PUBLIC plab_publish)
plab_compile_quickly(plab_authoring)
plab_compile_together(plab_authoring)
