# This manifest has not been built. Unpack each library's source in sources/NAME first.
# The runtime has no avr-gcc, so there is no firmware, flashing or practice track.
id: org.towerkit.Towerkit
runtime: org.gnome.Platform
runtime-version: "47"
sdk: org.gnome.Sdk
command: towerkit
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --socket=pulseaudio
  # Serial ports.
  - --device=all
  # A workshop needs its journal and its lock beside it, which a portal's single file does not allow.
  - --filesystem=xdg-documents
cleanup: [/include, /lib/pkgconfig, /lib/udev, "*.a", "*.la"]
modules:
  - name: libserialport
    sources: [{type: dir, path: sources/libserialport}]
  - name: libcsv
    sources: [{type: dir, path: sources/libcsv}]
  - name: libgsf
    sources: [{type: dir, path: sources/libgsf}]
  - name: libxlsxwriter
    buildsystem: cmake-ninja
    config-opts: [-DBUILD_SHARED_LIBS=ON]
    sources: [{type: dir, path: sources/libxlsxwriter}]
  - name: md4c
    buildsystem: cmake-ninja
    sources: [{type: dir, path: sources/md4c}]
  - name: towerkit
    buildsystem: meson
    config-opts: [-Dfirmware=disabled, -Dpractice=disabled]
    sources: [{type: dir, path: ..}]
