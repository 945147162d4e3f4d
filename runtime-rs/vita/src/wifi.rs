//! The network, for the video plane. Nothing of it is loaded until the player opens that window.

use crate::sce::*;
use alloc::vec;
use core::{
    ffi::CStr,
    net::{Ipv4Addr, SocketAddrV4},
    ptr::null_mut,
};
use voxelmon_core::schema::LINK_PORT;
use voxelmon_video_link::Network;

const LIBRARY_BYTES: usize = 512 << 10;
/// Room for a whole picture, so that the sender need not wait for the game's ticks.
const RECEIVE_BYTES: i32 = 128 << 10;

struct Socket(i32);

impl Socket {
    /// Takes a socket, or an error, and keeps it from ever waiting.
    fn of(status: i32) -> Option<Socket> {
        let socket = (status >= 0).then(|| Socket(status))?;
        socket.set(SCE_NET_SOL_SOCKET, SCE_NET_SO_NBIO, 1).then_some(socket)
    }

    fn set(&self, level: u32, option: u32, value: i32) -> bool {
        // SAFETY: the length is the value's.
        unsafe { sceNetSetsockopt(self.0, level, option, &value, size_of_val(&value)) >= 0 }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        sceNetSocketClose(self.0);
    }
}

#[derive(Default)]
pub struct Wifi {
    is_loaded: bool,
    listener: Option<Socket>,
    caller: Option<Socket>,
}

impl Wifi {
    /// The Vita's own address, if it has joined a network.
    fn address(&mut self) -> Option<Ipv4Addr> {
        if !self.is_loaded {
            (sceSysmoduleLoadModule(SCE_SYSMODULE_NET) >= 0).then_some(())?;
            self.is_loaded = true;
            let memory = vec![0u64; LIBRARY_BYTES / 8].leak().as_mut_ptr().cast();
            // Either fails if a plugin has done it already. If it matters, the next call fails too.
            // SAFETY: the memory is that long, and is never freed.
            unsafe { sceNetInit(&SceNetInitParam { memory, size: LIBRARY_BYTES, flags: 0 }) };
            sceNetCtlInit();
        }
        let mut info = SceNetCtlInfo { _words: [0; _] };
        (sceNetCtlInetGetInfo(SCE_NETCTL_INFO_GET_IP_ADDRESS, &mut info) >= 0).then_some(())?;
        let text = CStr::from_bytes_until_nul(bytemuck::cast_slice(&info._words)).ok()?;
        text.to_str().ok()?.parse().ok()
    }
}

impl Network for Wifi {
    fn random(&mut self, into: &mut [u8]) -> bool {
        // SAFETY: the pointer and length are a slice's.
        unsafe { sceKernelGetRandomNumber(into.as_mut_ptr(), into.len()) >= 0 }
    }

    fn listen(&mut self) -> Option<SocketAddrV4> {
        let place = SocketAddrV4::new(self.address()?, LINK_PORT as u16);
        let (name, domain) = (c"voxelmon".as_ptr(), SCE_NET_AF_INET);
        // SAFETY: the name is a C string.
        let socket = Socket::of(unsafe { sceNetSocket(name, domain, SCE_NET_SOCK_STREAM, 0) })?;
        socket.set(SCE_NET_SOL_SOCKET, SCE_NET_SO_REUSEADDR, 1);
        socket.set(SCE_NET_SOL_SOCKET, SCE_NET_SO_RCVBUF, RECEIVE_BYTES);
        let address = SceNetSockaddrIn {
            sin_len: size_of::<SceNetSockaddrIn>() as u8,
            sin_family: domain as u8,
            sin_port: place.port().to_be(),
            ..Default::default()
        };
        // SAFETY: the length is the address's.
        let is_bound = unsafe { sceNetBind(socket.0, &address, size_of_val(&address)) } >= 0;
        self.listener = (is_bound && sceNetListen(socket.0, 1) >= 0).then_some(socket);
        self.listener.as_ref().map(|_| place)
    }

    fn stop_listening(&mut self) {
        self.listener = None;
    }

    fn accept(&mut self) -> Option<bool> {
        // SAFETY: the caller's address is not asked for.
        let status = unsafe { sceNetAccept(self.listener.as_ref()?.0, null_mut(), null_mut()) };
        (status >= 0 || status as u32 == SCE_NET_ERROR_EAGAIN).then_some(())?;
        self.caller = Socket::of(status).inspect(|caller| {
            caller.set(SCE_NET_IPPROTO_TCP, SCE_NET_TCP_NODELAY, 1);
        });
        Some(self.caller.is_some())
    }

    fn receive(&mut self, into: &mut [u8]) -> Option<usize> {
        // SAFETY: the pointer and length are a slice's.
        match unsafe { sceNetRecv(self.caller.as_ref()?.0, into.as_mut_ptr(), into.len(), 0) } {
            count @ 1.. => Some(count as usize),
            status => (status as u32 == SCE_NET_ERROR_EAGAIN).then_some(0),
        }
    }

    fn send(&mut self, bytes: &[u8]) -> bool {
        // SAFETY: the pointer and length are a slice's.
        let send =
            |caller: &Socket| unsafe { sceNetSend(caller.0, bytes.as_ptr(), bytes.len(), 0) };
        self.caller.as_ref().map(send) == Some(bytes.len() as i32)
    }

    fn disconnect(&mut self) {
        self.caller = None;
    }
}
